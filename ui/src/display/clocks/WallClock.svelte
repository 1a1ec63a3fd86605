<!-- One clock, counter or track of the wall, with its name. -->
<script lang="ts">
  import type { PlayerView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import Tracker from '$ui/components/clocks/Tracker.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import ClockLabel from '$ui/components/players/ClockLabel.svelte';
  import TrackerFace from './TrackerFace.svelte';
  import { isTracker, type AnyClock } from '$ui/lib/text/clocks';
  import { BOX, boxOverName, GAP, LINE, WIDEST_IN_STRIP, type Layout } from './layout';

  interface Props {
    clock: AnyClock;
    players: PlayerView[];
    layout: Layout;
    /** The width of its column, and the smallest text, in pixels. */
    width: number;
    unit: number;
    strip: boolean;
    tick?: (by: number) => void;
  }
  const { clock, players, layout, width, unit, strip, tick }: Props = $props();

  /** The figures of "12/12" are 0.11 of a dial, and those of "3/6" are 0.155. */
  const leastForBoth = (segments: number): number => (segments > 9 ? 9.1 : 6.5) * unit;
  /** In pixels. A dial's buttons sit in its empty corners, but a tracker has none. */
  const BUTTONS = 32;
  const { dial, lines, row } = $derived(layout);
  const face = $derived(row ? dial : width * 0.86);
  const boxes = $derived(strip && !tick && isTracker(clock) && clock.boxes);
  const box = $derived(boxes ? boxOverName(boxes, layout, { width, unit }) : null);
  const beside = $derived(!!row && !box);
</script>

<li
  class={{ strip, beside }}
  style:width="{width}px"
  style:max-width={strip ? `${WIDEST_IN_STRIP}em` : null}
  style:height={row ? `${row}px` : null}
>
  <div class="face" style:min-width="{dial}px" style:height="{box ?? dial}px">
    {#if isTracker(clock) && box}
      <div class="boxes" style:font-size="{box / BOX}px"><Tracker tracker={clock} /></div>
    {:else if isTracker(clock)}
      <TrackerFace
        tracker={clock}
        width={face}
        height={tick ? Math.max(unit, dial - BUTTONS) : dial}
        {unit}
        {tick}
      />
    {:else}
      <Clock {clock} size="{dial}px" terse={strip || dial < leastForBoth(clock.segments)} {tick} />
    {/if}
    {#if tick}<div class="ticks"><TickButtons name={clock.name} {tick} /></div>{/if}
  </div>
  <div class="label" style:height={beside ? null : `${lines * LINE + GAP}em`}>
    <Fit align={beside ? 'center' : 'start'}><ClockLabel {clock} {players} /></Fit>
  </div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
  }
  .face {
    position: relative;
    flex: none;
  }
  .boxes {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .label {
    width: 100%;
    min-height: 0;
    padding: 0.4em 0.3em 0;
    text-wrap: balance;
  }
  .ticks {
    position: absolute;
    right: -0.6rem;
    bottom: 0;
    left: -0.6rem;
    pointer-events: none;
  }
  .ticks > :global(div) {
    justify-content: space-between;
  }
  .ticks :global(button) {
    border-radius: 50%;
    background: var(--panel);
    pointer-events: auto;
  }
  .beside {
    flex-direction: row;
    text-align: start;
  }
  .strip {
    justify-content: center;
  }
  .beside .label {
    width: auto;
    height: 100%;
    padding: 0 0.6em;
  }
</style>
