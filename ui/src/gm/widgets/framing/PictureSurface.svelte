<!-- Lies over a copy of the display. The wheel zooms its picture, a drag pans and a click points. -->
<script lang="ts">
  import type { Framing } from '$ui/protocol';
  import { on } from 'svelte/events';
  import type { PictureMoves } from './pictureMoves';

  const { moves, framing }: { moves: PictureMoves; framing: Framing } = $props();

  /** A press becomes a drag once the pointer has moved this many pixels. */
  const THRESHOLD = 4;
  /** This many pixels of the wheel double the zoom. */
  const DOUBLING = 300;
  const PIXELS_A_LINE = 40;
  let press: { x: number; y: number; from: Framing; dragged: boolean } | null = null;

  function onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press = { x: event.clientX, y: event.clientY, from: framing, dragged: false };
  }

  function onpointermove({ clientX, clientY, isPrimary }: PointerEvent): void {
    if (!press || !isPrimary) return;
    const by = { x: clientX - press.x, y: clientY - press.y };
    press.dragged ||= Math.hypot(by.x, by.y) >= THRESHOLD;
    if (press.dragged && press.from.zoom) moves.drag(press.from, by);
  }

  function onpointerup({ clientX: x, clientY: y }: PointerEvent): void {
    // A whole picture cannot be dragged, so an unsteady click on it still points.
    if (press && !(press.dragged && press.from.zoom)) moves.point({ x, y });
    press = null;
  }

  function zoom(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_A_LINE);
    // A touchpad's smallest steps would be lost in rounding to a whole per cent.
    const doublings = Math.sign(pixels) * Math.max(0.01, Math.abs(pixels) / DOUBLING);
    if (!press) moves.zoomAt({ x: event.clientX, y: event.clientY }, 2 ** -doublings);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (FramingControls has its keys) -->
<div
  class={{ zoomed: framing.zoom }}
  role="application"
  aria-label="The picture"
  tabindex="0"
  data-drags
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={() => (press = null)}
  {@attach (surface) => on(surface, 'wheel', zoom, { passive: false })}
></div>

<style>
  div {
    position: absolute;
    inset: 0;
    outline-offset: -2px;
    cursor: crosshair;
    touch-action: none;
  }
  .zoomed:active {
    cursor: grabbing;
  }
</style>
