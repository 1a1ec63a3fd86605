<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { GmView } from '$ui/bindings/GmView';
  import Confirm from '$ui/components/Confirm.svelte';
  import { isShortcut, MODIFIER, plainKey } from '$ui/components/keys';
  import { unsaved } from '$ui/components/unsaved.svelte';
  import { desk } from './desk.svelte';
  import Search from './Search.svelte';
  import Tray from './Tray.svelte';

  const { view, path }: { view: GmView; path: string } = $props();

  let tool = $state<'search' | 'tray' | null>(null);
  const close = (): null => (tool = null);
  let asking = $state(false);
  const saving = $derived(desk.inFlight > 0 || unsaved.size > 0);
  const notSaved = $derived(desk.failing || (unsaved.size > 0 && !!desk.refusal));

  function undo(): void {
    // Until an action in flight lands, the step on the button may not be the one undone.
    if (desk.inFlight > 0) void desk.settled().then(undo);
    else if (view.undo?.witnessed) asking = true;
    else if (view.undo) void desk.act({ type: 'undo' });
  }

  function redo(): void {
    if (view.redo) void desk.act({ type: 'redo' });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const finding =
      (event.ctrlKey || event.metaKey) && key === 'k' && !document.querySelector('dialog[open]');
    if (finding || plainKey(event) === 'd') {
      event.preventDefault();
      tool = finding ? 'search' : 'tray';
    }
    if (!(event.ctrlKey || event.metaKey) || !isShortcut(event) || !['y', 'z'].includes(key))
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  }
</script>

<svelte:window {onkeydown} />

<header class="row">
  <span class="title serif one-line" dir="auto">{view.title}</span>
  <span class={['state muted', { notSaved }]} title={path}>
    {notSaved ? 'Not saved' : saving ? 'Saving…' : 'Saved'}
  </span>
  <button
    disabled={!view.undo}
    title={view.undo ? `${MODIFIER} Z` : 'Nothing to undo'}
    onclick={undo}
  >
    <Undo size={16} /><span class="one-line">
      {view.undo ? `Undo: ${view.undo.label}` : 'Undo'}
    </span>
  </button>
  <button
    disabled={!view.redo}
    title={view.redo ? `${MODIFIER} Shift Z` : 'Nothing to redo'}
    onclick={redo}
  >
    <Redo size={16} /><span class="one-line">
      {view.redo ? `Redo: ${view.redo.label}` : 'Redo'}
    </span>
  </button>
  <button onclick={() => (tool = 'tray')}>Dice<kbd>D</kbd></button>
  <button onclick={() => (tool = 'search')}>Search<kbd>{MODIFIER} K</kbd></button>
</header>

{#if tool === 'search'}<Search {close} />{:else if tool === 'tray'}<Tray {view} {close} />{/if}

{#if asking && view.undo}
  <Confirm
    title="Undo {view.undo.label}?"
    yes="Take it back"
    confirm={() => desk.act({ type: 'undo' })}
    close={() => (asking = false)}
  >
    <p>The table has seen this, so the journal will say that it was taken back.</p>
  </Confirm>
{/if}

<style>
  header {
    grid-column: 1 / -1;
    gap: 0.7rem;
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  .title {
    font-size: 1.2rem;
    line-height: 1.5;
  }
  .state {
    flex: 1 0 5rem;
  }
  .notSaved {
    color: var(--ember);
    font-weight: 700;
  }
  button {
    max-width: 20vw;
  }
</style>
