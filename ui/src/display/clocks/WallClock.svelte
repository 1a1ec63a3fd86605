<!-- One clock, counter or track of the wall, with its name. -->
<script lang="ts">
  import type { PlayerView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import ClockLabel from '$ui/components/players/ClockLabel.svelte';
  import TrackerFace from './TrackerFace.svelte';
  import { isTracker, type AnyClock } from '$ui/lib/text/clocks';
  import { GAP, LINE, type Layout } from './layout';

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
</script>

<li class={{ strip, beside: row }} style:width="{width}px" style:height={row ? `${row}px` : null}>
  <div class="face" style:min-width="{dial}px" style:height="{dial}px">
    {#if isTracker(clock)}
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
  <div class="label" style:height={row ? null : `${lines * LINE + GAP}em`}>
    <Fit align={row ? 'center' : 'start'}><ClockLabel {clock} {players} /></Fit>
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
  .label {
    width: 100%;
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
    max-width: 30em;
  }
  .beside .label {
    width: auto;
    height: 100%;
    padding: 0 0.6em;
  }
</style>
