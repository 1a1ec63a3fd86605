<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import BackAndForward from './BackAndForward.svelte';
  import FolderButtons from './list/FolderButtons.svelte';
  import NoteList from './list/NoteList.svelte';
  import SceneList from './list/SceneList.svelte';
  import NoteEditor from './NoteEditor.svelte';
  import SceneEditor from './SceneEditor.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import type { PrepItem } from '$ui/gm/state/routes';
  import { keepScroll } from '$ui/gm/widgets/notes/keepScroll';

  interface Props {
    view: GmView;
    open?: PrepItem;
    /** The open note has the rail's room. */
    wide: boolean;
  }
  const { view, open, wide }: Props = $props();
  const { router } = useCampaign();

  const scene = $derived(view.scenes.find(({ id }) => open?.kind === 'scene' && id === open.id));
  const note = $derived(view.notes.find(({ id }) => open?.kind === 'note' && id === open.id));
  const visit = $derived(router.trail.current);
</script>

<div class="prep">
  <div class="side">
    <header class="row">
      <h1 class="grow">Prep</h1>
      <BackAndForward {view} />
    </header>
    <div class="stack lists">
      <SceneList scenes={view.scenes} open={scene?.id} />
      <NoteList notes={view.notes} open={note} />
      <FolderButtons hasNotes={view.notes.length > 0} />
    </div>
  </div>
  <div class="open" data-secret={scene || (note && !note.shared) ? 'large' : null}>
    {#key visit}
      {#if scene && visit}
        <div class="scroller" {@attach keepScroll(visit)}>
          <div class="stack scene">
            <SceneEditor {view} {scene} openNote={(id) => router.goToNote(id)} />
          </div>
        </div>
      {:else if note && visit}
        <NoteEditor {view} {note} {visit} {wide} />
      {:else}
        <p class="blank">
          A note is yours alone until you share it. A scene gathers notes, clocks and cards, and
          starting it puts its public parts on the display. {view.notes.length +
            view.scenes.length >
          0
            ? 'Choose one, or type a title.'
            : 'Type a title to begin.'}
        </p>
      {/if}
    {/key}
  </div>
</div>

<style>
  .prep {
    flex: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(12.5rem, 19vw, 19rem) 1fr;
    gap: 0.3rem;
    min-height: 16rem;
  }
  .side,
  .open {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  header {
    gap: 0;
    padding-inline: 0.25rem 0.9rem;
  }
  /* A scrollbar that floats over the content has the padding to lie on. */
  .lists,
  .open :global(.scroller) {
    position: relative;
    flex: 1;
    padding: 0.25rem 1rem 1rem 0.25rem;
    overflow: hidden auto;
  }
  .lists > :global(*) {
    flex: none;
  }
  .lists :global(:where(.entry)) {
    flex: 1;
    min-height: 1.9rem;
    padding: 0.15rem 0.5rem;
    border-color: transparent;
    outline-offset: -2px;
    line-height: 1.25;
    text-align: start;
  }
  .lists :global([aria-current='true']) {
    background: var(--raised);
    font-weight: 600;
  }
  .scene {
    max-width: 52rem;
  }
  .blank {
    max-width: 40rem;
    margin-inline-end: 1rem;
  }
  /* The whole window scrolls here, so the two columns are given a height. */
  @media (width < 56rem) {
    .prep {
      flex: none;
      height: 92vh;
    }
  }
</style>
