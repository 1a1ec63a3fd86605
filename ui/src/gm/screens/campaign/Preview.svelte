<!-- A small live copy of the display. -->
<script lang="ts">
  import type { TableView } from '$ui/protocol';
  import Stage from '$ui/display/Stage.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { afterPaint } from '$ui/lib/browser/paint';
  import { markAsPreview } from '$ui/lib/contexts/preview';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS } from '$ui/lib/keys/registry';

  const { display }: { display: TableView } = $props();
  const desk = useDesk();

  // The copy is laid out at the display's real size and then scaled, so that text wraps alike.
  const [width, height] = $derived(desk.display.size ?? [1920, 1080]);
  const { state: shown } = $derived(desk.display);
  let box = $state<DOMRectReadOnly>();
  const scale = $derived(box ? Math.min(box.width / width, box.height / height) : 0);
  markAsPreview();

  let painted = $state(false);
  afterPaint(() => (painted = true));
</script>

<div class="preview" bind:contentRect={box}>
  <div style:width="{width}px" style:height="{height}px" style:scale aria-hidden="true" inert>
    <!-- Remade when the display opens, so that both turn their pages at the same time. -->
    {#key shown}{#if painted}<Stage view={display} look={desk.preferences.look} />{/if}{/key}
  </div>
  {#if display.blackout && !display.paused}<p>
      Blackout · {keyHint(COMMANDS.blackout)} ends it
    </p>{/if}
</div>

<style>
  .preview {
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .preview > * {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }
  p {
    background: black;
    color: white;
    white-space: nowrap;
  }
</style>
