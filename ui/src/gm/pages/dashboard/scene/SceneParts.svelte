<!-- The running scene's notes and cards, and the journal, as tabs. -->
<script lang="ts">
  import type { GmView, NoteView, PreparedScene } from '$ui/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import LatestLines from '$ui/gm/widgets/LatestLines.svelte';
  import SendButton from '$ui/gm/widgets/notes/SendButton.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import SceneCards from './SceneCards.svelte';
  import SceneReading from './SceneReading.svelte';
  import { untrack } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { partsOf } from '$ui/gm/state/clockLists';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  const { view, scene }: { view: GmView; scene: PreparedScene } = $props();
  const campaign = useCampaign();
  const { router } = campaign;
  const state = campaign.tabsOf(untrack(() => scene.id));

  const cards = $derived(partsOf(scene, 'card', view.cards));
  const tabs = $derived<{ key: string; name: string; note?: NoteView }[]>([
    ...partsOf(scene, 'note', view.notes).map((note) => ({
      key: `note ${note.id}`,
      name: note.title || 'Face down',
      note,
    })),
    ...(cards.length > 0 ? [{ key: 'cards', name: 'Cards' }] : []),
    { key: 'journal', name: 'Journal' },
  ]);
  const tab = $derived(tabs.find(({ key }) => key === state.chosen) ?? tabs[0]);
  const link = $derived(state.followed.at(-1));
  const linked = $derived(view.notes.find(({ id }) => id === link?.note));
  const note = $derived(linked ?? tab?.note);
  const reading = $derived(linked ? link : note && state.readingOf(note.id));
  const onDisplay = $derived(view.stage?.notes.some(({ id }) => id === note?.id));

  bindKey(KEYS.goBack, state.back, () => linked);
</script>

<div class="row bar">
  <div class="row wrap grow tabs" role="group" aria-label="Parts of the scene">
    {#each tabs as { key, name, note } (key)}
      <button
        class="small"
        aria-pressed={key === tab?.key && !linked}
        data-secret={(note && !note.shared) || null}
        onclick={() => state.choose(key)}
      >
        <bdi>{name}</bdi>
        {#if note && !note.shared}<span class="hint private">
            {note.sent_to ? 'sent' : 'private'}
          </span>{/if}
      </button>
    {/each}
  </div>
  <div class="row show" data-secret={(note && !note.shared) || null}>
    {#if note && !note.tied_to}
      {#if onDisplay && !view.blackout}<span class="hint">On the display</span>{/if}
      <SendButton {note} players={view.players} />
      <ShowButton {view} secret={!note.shared} what={{ type: 'note', id: note.id }} />
    {/if}
  </div>
</div>
{#if linked}
  <div class="row">
    <button class="small" title={keyHint(KEYS.goBack)} onclick={state.back}>
      <ArrowLeft size={15} />Back
    </button>
    <span class="hint grow">You followed a link</span>
  </div>
{/if}
{#if note && reading}
  {#key reading}<SceneReading {note} {reading} follow={state.follow} />{/key}
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="stack pane" tabindex="0">
    {#if tab?.key === 'cards'}
      <SceneCards {view} {cards} />
    {:else}
      {#if tabs.length === 1}
        <div class="blank row">
          <p class="grow">This scene has no notes. Those that you add to it are read here.</p>
          <button
            class="small"
            onclick={() => router.go({ page: 'prep', open: { kind: 'scene', id: scene.id } })}
          >
            Add a note
          </button>
        </div>
      {/if}
      <LatestLines lines={view.journal} />
    {/if}
  </div>
{/if}

<style>
  .bar {
    flex: none;
    align-items: flex-start;
  }
  .tabs {
    gap: 0.3rem;
    max-height: 6.4rem;
    overflow-y: auto;
  }
  .tabs button {
    outline-offset: -2px;
    color: var(--muted);
    line-height: 1.15;
  }
  .tabs [aria-pressed='true'] {
    border-color: var(--muted);
    background: var(--raised);
    color: var(--text);
  }
  /* Its width is fixed, so that choosing a tab does not move the tabs. */
  .show {
    flex: 0 0 11.8rem;
    justify-content: flex-end;
  }
  .show .hint {
    color: var(--moss);
  }
  .pane {
    flex: 1 1 0;
    overflow-y: auto;
  }
</style>
