<!-- A counter or a track, as large as fits in a box. -->
<script lang="ts">
  import type { TrackerView } from '$ui/protocol';
  import Tracker from '$ui/components/clocks/Tracker.svelte';
  import { BOX, boxSize } from './layout';

  interface Props {
    tracker: TrackerView;
    /** The box, and the smallest text, in pixels. */
    width: number;
    height: number;
    unit: number;
    tick?: (by: number) => void;
  }
  const { tracker, width, height, unit, tick }: Props = $props();

  /** The width of a figure, in ems. */
  const FIGURE = 0.66;
  const figures = $derived(String(tracker.value ?? 0).length);
  const track = $derived(tracker.boxes ? boxSize(tracker.boxes, { width, height, unit }) : null);
  const size = $derived(
    track ? track.size / BOX : Math.max(unit, Math.min(height * 0.8, width / figures / FIGURE)),
  );
</script>

<div
  style:font-size="{size}px"
  style:width={track && `${track.across * BOX}em`}
  style:height="{height}px"
>
  <Tracker {tracker} {tick} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    margin: auto;
  }
</style>
