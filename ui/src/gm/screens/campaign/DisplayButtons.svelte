<!-- Opens and closes the display, and says what to do next with it. -->
<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import Fullscreen from '@lucide/svelte/icons/fullscreen';
  import MonitorX from '@lucide/svelte/icons/monitor-x';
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
  <div class="row">
    {#if state === 'closed'}
      <button class="small" onclick={() => desk.setDisplay()}>Open display</button>
    {/if}
    {#if live}
      {const name = $derived(full ? 'Window' : 'Fullscreen')}
      <button
        class="quiet icon"
        aria-label={name}
        title={name}
        onclick={() => desk.setDisplay(full ? 'window' : 'fullscreen')}
      >
        {#if full}<AppWindow size={16} />{:else}<Fullscreen size={16} />{/if}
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
    {#if state !== 'closed'}
      <button
        class="quiet icon"
        aria-label="Close display"
        title="Close display"
        onclick={() => desk.setDisplay('closed')}
      >
        <MonitorX size={16} />
      </button>
    {/if}
  </div>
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
    flex: 1 1 8rem;
  }
</style>
