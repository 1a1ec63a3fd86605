<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { inPreview } from '$ui/lib/contexts/preview';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';
  import { progressText } from '$ui/lib/text/clocks';
  import { tickKeys } from './tickKeys';
  import { fillPath, wedgePath } from './wedges';

  interface Props {
    clock: ClockView;
    /** Any CSS length. */
    size: string;
    /** Whether to write the count in the clock's centre. */
    figures?: boolean;
    /** Writes only how many are filled, in figures large enough for a small clock. */
    terse?: boolean;
    /** Draws the wedges as one shape, which is quicker in a list, where they are too small to click. */
    listed?: boolean;
    tick?: (by: number) => void;
  }
  const { clock, size, figures = true, terse = false, listed = false, tick }: Props = $props();

  /** The size of the figures, by how many must fit in the hub. */
  const FONT_SIZES = [0, 24, 24, 15.5, 13, 11];

  const preview = inPreview();
  const filled = $derived(clock.filled ?? 0);
  const segments = $derived(clock.segments);
  const swept = Tween.of(() => filled, {
    // Each frame of the scaled preview is slow to paint, and nobody watches it sweep.
    duration: () => (preview || prefersReducedMotion.current ? 0 : 260),
    easing: cubicOut,
  });
  const count = $derived.by(() => {
    if (clock.filled === null) return '?';
    if (clock.kind === 'countdown') return String(segments - filled);
    if (terse) return String(filled);
    return clock.sides ? `${filled}:${segments - filled}` : `${filled}/${segments}`;
  });
  const aria = $derived({
    role: tick ? 'slider' : 'progressbar',
    tabindex: tick ? 0 : undefined,
    'aria-label': clock.name,
    'aria-valuemin': 0,
    'aria-valuemax': segments,
    'aria-valuenow': clock.filled,
    'aria-valuetext': progressText(clock),
  });

  const cue = useSoundCues();
  let before: number | undefined;
  let justFilled = $state(false);
  $effect(() => {
    const full = filled === segments;
    if (before !== undefined && before !== filled) {
      cue(full ? 'full' : 'tick');
      justFilled = full;
    }
    before = filled;
  });

  /** Fills the clock up to the clicked wedge. Clicking the last filled wedge empties that wedge. */
  function onclick(event: MouseEvent): void {
    const wedge = event.target instanceof SVGElement ? event.target.dataset.wedge : undefined;
    if (wedge) tick?.(Number(wedge) - filled || -1);
  }

  const onkeydown = tickKeys((by) => tick?.(by));
</script>

<svg
  viewBox="-50 -50 100 100"
  class={[
    'clock',
    clock.visibility,
    clock.filled !== null && clock.kind,
    { full: filled === segments, live: tick, listed, justFilled },
  ]}
  data-clock={tick && clock.id}
  style:width={size}
  style:height={size}
  style:color="var(--{clock.colour})"
  {...preview ? {} : aria}
  {...tick ? { onclick, onkeydown } : {}}
>
  <circle class="ripple" r="48.5" />
  <circle class="ring" r="48.5" />
  {#if listed}
    <path class="wedge" d={fillPath(segments, segments)} />
  {:else}
    {#each { length: segments }, index (index)}
      <path class="wedge" d={wedgePath(index, segments)} data-wedge={index + 1} />
    {/each}
  {/if}
  <path class="fill" d={fillPath(swept.current, segments)} />
  {#if figures}
    <text dy="0.35em" font-size={FONT_SIZES[count.length]}>
      {count}
    </text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
    border-radius: 50%;
  }
  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    transition: stroke-width 0.3s;
  }
  .full .ring {
    stroke-width: 3.5;
  }
  .ripple {
    fill: none;
  }
  .justFilled .ripple {
    stroke: currentColor;
    opacity: 0;
    animation: ripple 0.75s 0.2s ease-out;
  }
  .justFilled {
    animation: swell 0.5s 0.2s ease-out;
  }
  @keyframes ripple {
    from {
      opacity: 0.9;
      stroke-width: 7;
    }
    to {
      transform: scale(1.35);
    }
  }
  @keyframes swell {
    30% {
      transform: scale(1.07);
    }
  }
  .masked .ring {
    stroke-dasharray: 4 3.6;
  }
  .hidden .ring {
    stroke-dasharray: 0 7.6;
    stroke-linecap: round;
    stroke-width: 2.6;
  }
  svg.listed .ring {
    stroke-width: 4.5;
  }
  .listed.masked .ring {
    stroke-dasharray: 16 9.4;
  }
  .listed.hidden .ring {
    stroke-dasharray: 0 15.2;
  }
  .wedge {
    fill: var(--empty);
  }
  .live [data-wedge] {
    cursor: pointer;
  }
  .live [data-wedge]:hover {
    fill: var(--edge);
  }
  .fill {
    fill: currentColor;
    pointer-events: none;
  }
  svg.countdown .wedge {
    fill: currentColor;
  }
  .countdown .fill {
    fill: var(--empty);
    stroke: var(--empty);
    stroke-width: 0.6;
  }
  svg.tug_of_war .wedge {
    fill: transparent;
    stroke: var(--text);
    stroke-linejoin: round;
  }
  text {
    fill: var(--text);
    font-family: var(--serif);
    font-weight: 500;
    text-anchor: middle;
  }
</style>
