<!-- A live copy of the display. -->
<script lang="ts">
  import Stage from '$ui/display/Stage.svelte';
  import PictureSurface from '$ui/gm/widgets/framing/PictureSurface.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import type { Framer } from '$ui/gm/widgets/framing/framer.svelte';
  import type { PictureMoves } from '$ui/gm/widgets/framing/pictureMoves';
  import { afterPaint } from '$ui/lib/browser/paint';
  import { markAsPreview } from '$ui/lib/contexts/preview';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS } from '$ui/lib/keys/registry';

  const { framer, moves }: { framer: Framer; moves: PictureMoves } = $props();
  const desk = useDesk();

  // The copy is laid out at the display's real size and then scaled, so that text wraps alike.
  const [width, height] = $derived(desk.display.size ?? [1920, 1080]);
  const { view: display, pagers } = $derived(framer);
  let box = $state<DOMRectReadOnly>();
  const scale = $derived(box ? Math.min(box.width / width, box.height / height) : 0);
  markAsPreview();

  let painted = $state(false);
  afterPaint(() => (painted = true));
</script>

<div class="preview" bind:contentRect={box}>
  <div style:width="{width}px" style:height="{height}px" style:scale aria-hidden="true" inert>
    {#if painted}<Stage view={display} look={desk.preferences.look} {pagers} />{/if}
  </div>
  {#if framer.hasPicture}<PictureSurface {moves} framing={framer.framing} />{/if}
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
    width: max-content;
    max-width: 100%;
    font-size: 0.85rem;
    text-align: center;
  }
</style>
