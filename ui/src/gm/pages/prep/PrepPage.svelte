<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import ReorderHandle from '$ui/components/controls/ReorderHandle.svelte';
  import NoteEditor from './NoteEditor.svelte';
  import SceneEditor from './SceneEditor.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import type { PrepItem } from '$ui/gm/state/routes';
  import { newId } from '$ui/lib/ids';

  let { view, open }: { view: GmView; open?: PrepItem } = $props();
  const desk = useDesk();

  const scene = $derived(view.scenes.find(({ id }) => open?.kind === 'scene' && id === open.id));
  const note = $derived(view.notes.find(({ id }) => open?.kind === 'note' && id === open.id));

  async function add(kind: PrepItem['kind'], title: string): Promise<boolean> {
    const id = newId();
    const added = await desk.act({ type: `add_${kind}`, id, title });
    if (added) open = { kind, id };
    return added;
  }
</script>

<div class="prep">
  <div class="stack lists">
    <h1>Prep</h1>
    <section class="stack tight" aria-label="Scenes">
      <h2 class="eyebrow">Scenes, in order</h2>
      <ol data-secret={view.scenes.length > 0 || null}>
        {#each view.scenes as { id, title, started }, place (id)}
          <li class="row" data-drop={place}>
            <ReorderHandle
              name={title}
              {place}
              count={view.scenes.length}
              move={(to) => desk.act({ type: 'move_scene', id, to })}
            />
            <button aria-current={scene?.id === id} onclick={() => (open = { kind: 'scene', id })}>
              <bdi class="grow clamp">{title}</bdi>
              {#if started}<span class="hint">started</span>{/if}
            </button>
          </li>
        {/each}
      </ol>
      <AddLine label="New scene" placeholder="A new scene" add={(title) => add('scene', title)} />
    </section>
    <section class="stack tight" aria-label="Notes">
      <h2 class="eyebrow">Notes</h2>
      <AddLine label="New note" placeholder="A new note" add={(title) => add('note', title)} />
      <ul>
        {#each view.notes.toReversed() as { id, title, shared } (id)}
          <li class="row" data-secret={!shared || null}>
            <button aria-current={note?.id === id} onclick={() => (open = { kind: 'note', id })}>
              <bdi class="grow clamp">{title}</bdi>
              {#if shared}<span class="hint">shared</span>{/if}
            </button>
          </li>
        {/each}
      </ul>
    </section>
  </div>
  <div class="stack" data-secret={scene || (note && !note.shared) ? 'large' : null}>
    {#key open}
      {#if scene}
        <SceneEditor {view} {scene} openNote={(id) => (open = { kind: 'note', id })} />
      {:else if note}
        <NoteEditor {view} {note} />
      {:else}
        <p class="blank">
          A note is yours alone until you share it. A scene gathers notes, clocks and cards, and
          starting it puts its public parts on the display. Type a title to begin.
        </p>
      {/if}
    {/key}
  </div>
</div>

<style>
  .prep {
    display: grid;
    grid-template-columns: clamp(11.5rem, 31%, 16rem) 1fr;
    align-items: start;
    gap: 1.25rem;
  }
  .lists {
    position: sticky;
    top: 0;
    max-height: calc(100vh - 5.5rem);
    overflow-y: auto;
  }
  .lists > * {
    flex: none;
  }
  li {
    gap: 0;
  }
  li > button {
    flex: 1;
    min-height: 2rem;
    padding-inline: 0.5rem;
    border-color: transparent;
    outline-offset: -2px;
    text-align: start;
  }
  [aria-current='true'] {
    background: var(--raised);
    font-weight: 600;
  }
</style>
