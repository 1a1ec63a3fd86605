<!-- Opens and closes the display, and says what to do next with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { SYSTEM } from '$ui/lib/browser/system';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS, KEYS } from '$ui/lib/keys/registry';

  /** `children` share the buttons' row while there is room. */
  const { children }: { children: Snippet } = $props();
  const desk = useDesk();
  const { perform } = useCommands();

  const { state, monitors, mirrored } = $derived(desk.display);
  const live = $derived(state === 'window' || state === 'fullscreen');
  const full = $derived(state === 'fullscreen');
</script>

<div class="row wrap">
  <div class="first">{@render children()}</div>
  {#if state === 'closed'}
    <button class="small" onclick={() => desk.setDisplay()}>Open display</button>
  {:else}
    <button class="small" aria-label="Close display" onclick={() => desk.setDisplay('closed')}>
      Close
    </button>
  {/if}
  {#if live}
    <button class="small" onclick={() => desk.setDisplay(full ? 'window' : 'fullscreen')}>
      {full ? 'Window' : 'Fullscreen'}
    </button>
  {:else}
    <button
      class="small"
      title="Makes this screen the display ({keyHint(COMMANDS.table_mode)})"
      onclick={() => perform('table_mode')}
    >
      Table mode
    </button>
  {/if}
</div>
{#if state === 'waiting'}
  <p class="hint">It will open again when the projector is back.</p>
{:else if state === 'window'}
  <p class="hint">
    Drag it to the projector and press {SYSTEM === 'mac'
      ? 'its green button'
      : keyHint(KEYS.fullscreen)}.
  </p>
{:else if monitors.length === 0 && !mirrored}
  <p class="hint">Mirroring would show your secrets.</p>
{/if}

<style>
  .row {
    gap: 0.25rem;
  }
  .first {
    display: grid;
    flex: 1 1 9.5rem;
  }
</style>
