<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { useDrafts } from '$ui/lib/contexts/drafts.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS, KEYS } from '$ui/lib/keys/registry';

  const { view, path }: { view: GmView; path: string } = $props();
  const desk = useDesk();
  const { perform } = useCommands();
  const drafts = useDrafts();
  const { secrets } = useCampaign();

  const notSaved = $derived(!!desk.failure || drafts.stuck);
  const state = $derived.by(() => {
    if (notSaved) return desk.failure ? 'Not saved' : 'Some text is not saved';
    if (desk.inFlight > 0) return 'Saving…';
    return drafts.open.size > 0 ? 'Typing…' : 'Saved';
  });
  const STEPS = [
    ['undo', 'Undo', Undo],
    ['redo', 'Redo', Redo],
  ] as const;
</script>

<header class="row" tabindex="-1">
  <span class="title serif one-line" dir="auto">{view.title}</span>
  <span class={['state muted', { notSaved }]} title={path}>
    {state}
  </span>
  {#if view.blackout}
    <button
      class="black"
      title="End the blackout ({keyHint(COMMANDS.blackout)})"
      onclick={() => perform('blackout')}
    >
      The display is black
    </button>
  {/if}
  {#if secrets.covered}
    <button class="uncover" onclick={() => perform('cover')}>
      Uncover<kbd>{keyHint(KEYS.uncover)}</kbd>
    </button>
  {/if}
  {#each STEPS as [id, name, Icon] (id)}
    {const step = $derived(view[id])}
    <button
      data-repeats
      disabled={!step}
      title={step ? keyHint(COMMANDS[id]) : `Nothing to ${id}`}
      onclick={() => perform(id)}
    >
      <Icon size={16} />
      <!-- A step's label can name a hidden clock. -->
      <span class="one-line">{step && !secrets.covered ? `${name}: ${step.label}` : name}</span>
    </button>
  {/each}
  <button onclick={() => perform('tray')}>Dice<kbd>{keyHint(COMMANDS.tray)}</kbd></button>
  <button onclick={() => perform('palette')}>Search<kbd>{keyHint(COMMANDS.palette)}</kbd></button>
</header>

<style>
  header {
    grid-column: 1 / -1;
    gap: 0.4rem 0.6rem;
    padding: 0.4rem 1rem;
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
    max-width: max(20vw, 9rem);
  }
  [data-repeats]:enabled {
    flex: 0 1 auto;
    min-width: 2.4rem;
  }
  header .black {
    max-width: none;
    border-color: var(--ember);
    color: var(--ember);
  }
  .uncover {
    border-color: var(--felt-edge);
    background: var(--felt);
  }
  @media (width < 56rem) {
    header {
      position: sticky;
      z-index: 5;
      top: 0;
      background: var(--ground);
      gap: 0.3rem;
      padding: 0.2rem 0.6rem;
    }
    button {
      max-width: 7rem;
      min-height: 1.8rem;
      padding: 0 0.5rem;
    }
    [data-repeats] {
      flex: 0 1 auto;
      min-width: 2.4rem;
    }
    kbd {
      display: none;
    }
  }
</style>
