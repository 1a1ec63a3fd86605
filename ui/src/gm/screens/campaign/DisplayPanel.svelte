<script lang="ts">
  import type { GmView, TableView } from '$ui/protocol';
  import Moon from '@lucide/svelte/icons/moon';
  import Pause from '@lucide/svelte/icons/pause';
  import Preview from './Preview.svelte';
  import TakeBack from './TakeBack.svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { showingName } from '$ui/gm/commands/showings';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { SYSTEM } from '$ui/lib/browser/system';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS, KEYS } from '$ui/lib/keys/registry';

  const { view, display }: { view: GmView; display: TableView } = $props();
  const desk = useDesk();
  const { perform } = useCommands();

  const STATES = {
    closed: 'Not open',
    window: 'Live · Window',
    fullscreen: 'Live · Fullscreen',
    waiting: 'Unplugged',
  };
  const { state, monitors } = $derived(desk.display);
  const live = $derived(state === 'window' || state === 'fullscreen');
  const showing = $derived(showingName(view, view.showing));
</script>

<section class="stack tight" aria-label="The display">
  <div class="row">
    <h2 class="eyebrow grow">Display</h2>
    <span class={['hint', { live }]} role="status">{STATES[state]}</span>
  </div>
  <Preview {display} />
  <TakeBack shown={view.last_shown} />
  <div class="row">
    <button
      class="small grow"
      aria-label="Showing {showing}"
      title="Choose what the display shows"
      onclick={() => perform('choose_showing')}
    >
      <bdi class="grow one-line" data-secret={view.showing.type === 'group' || null}>{showing}</bdi>
      <kbd data-key={keyHint(COMMANDS.choose_showing)}></kbd>
    </button>
    <button
      class="icon"
      aria-label="Blackout"
      aria-pressed={view.blackout}
      title="Blackout ({keyHint(COMMANDS.blackout)})"
      onclick={() => perform('blackout')}
    >
      <Moon size={16} />
    </button>
    <button
      class="icon"
      aria-label="Pause card"
      aria-pressed={view.paused}
      title="Pause card ({keyHint(COMMANDS.pause)})"
      onclick={() => perform('pause')}
    >
      <Pause size={16} />
    </button>
  </div>
  <div class="row">
    {#if state === 'closed'}
      <button class="small grow" onclick={() => desk.setDisplay()}>Open display</button>
    {:else}
      {const full = $derived(state === 'fullscreen')}
      <button class="small grow" onclick={() => desk.setDisplay('closed')}>Close display</button>
      {#if live}
        <button class="small" onclick={() => desk.setDisplay(full ? 'window' : 'fullscreen')}>
          {full ? 'Window' : 'Fullscreen'}
        </button>
      {/if}
    {/if}
    {#if !live}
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
  {:else if monitors.length === 0 && !desk.display.mirrored}
    <p class="hint">Mirroring would show your secrets.</p>
  {/if}
</section>

<style>
  section {
    flex: none;
  }
  .live {
    color: var(--moss);
  }
  bdi {
    text-align: start;
  }
  button.grow {
    flex: 1;
  }
  button[aria-pressed='true'] {
    border-color: var(--text);
    background: var(--text);
    color: var(--ground);
  }
</style>
