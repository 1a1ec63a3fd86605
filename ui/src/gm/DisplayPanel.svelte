<script lang="ts">
  import type { TableView } from '$ui/bindings/TableView';
  import { markAsPreview } from '$ui/components/preview';
  import Stage from '$ui/display/Stage.svelte';
  import { desk } from './desk.svelte';

  const { display }: { display: TableView } = $props();

  // The preview is the display itself, drawn at this size and scaled down.
  const WIDTH = 960;
  const STATES = { closed: 'Not open', window: 'Live · Window', fullscreen: 'Live · Fullscreen' };
  let width = $state(0);
  markAsPreview();
</script>

<section class="stack tight" aria-label="The display">
  <div class="row">
    <h2 class="eyebrow grow">Display</h2>
    <span class={['hint', { live: desk.display !== 'closed' }]}>{STATES[desk.display]}</span>
  </div>
  <div class="preview" bind:clientWidth={width} aria-hidden="true" inert>
    <div style:width="{WIDTH}px" style:height="{(WIDTH * 9) / 16}px" style:scale={width / WIDTH}>
      <Stage view={display} />
    </div>
  </div>
  <div class="row">
    {#if desk.display === 'closed'}
      <button class="grow" onclick={() => desk.setDisplay()}>Open display</button>
    {:else}
      {const full = $derived(desk.display === 'fullscreen')}
      <button class="grow" onclick={() => desk.setDisplay(full ? 'window' : 'fullscreen')}>
        {full ? 'Window' : 'Fullscreen'}
      </button>
      <button onclick={() => desk.setDisplay('closed')}>Close display</button>
    {/if}
  </div>
  {#if display.stage}
    <button class="small" onclick={() => desk.act({ type: 'show', what: { type: 'follow' } })}>
      Back to the {display.playing ? 'game' : 'clocks'}
    </button>
  {/if}
  {#if desk.display === 'window'}
    <p class="hint">Drag it to the projector and press F11.</p>
  {/if}
</section>

<style>
  section {
    flex: none;
    gap: 0.5rem;
  }
  .live {
    color: var(--moss);
  }
  .preview {
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .preview > div {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
