<script lang="ts">
  import { onMount } from 'svelte';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';

  interface Props {
    die: `d${number}`;
    /** The number rolled; without one, the die shows its size. */
    face?: number;
    /** A CSS colour. */
    colour?: string;
    /** Draws only the outline, so that two sides' dice differ in more than colour. */
    hollow?: boolean;
    tumble?: boolean;
    size?: string;
  }
  const {
    die,
    face,
    colour = 'currentColor',
    hollow = false,
    tumble = false,
    size = '2.5em',
  }: Props = $props();

  const OUTLINES: Record<string, string> = {
    d4: '20,2 39,36 1,36',
    d6: '4,4 36,4 36,36 4,36',
    d8: '20,1 39,20 20,39 1,20',
    d10: '20,1 38,15 38,25 20,39 2,25 2,15',
    d12: '20,2 38.5,15.5 31.5,37.5 8.5,37.5 1.5,15.5',
  };
  const ANY_OTHER = '12,2 28,2 38,12 38,28 28,38 12,38 2,28 2,12';
  const BASELINES: Record<string, number> = { d4: 25, d12: 22 };
  const words = $derived(String(face ?? die));
  const cue = useSoundCues();
  onMount(() => void (tumble && cue('roll')));
</script>

<svg
  viewBox="0 0 40 40"
  role="img"
  aria-label={face === undefined ? die : `${die} showing ${face}`}
  class={{ hollow, tumble }}
  style:color={colour}
  style:width={size}
  style:height={size}
>
  <polygon points={OUTLINES[die] ?? ANY_OTHER} />
  <text
    x="20"
    y={BASELINES[die] ?? 20}
    dy="0.35em"
    font-size={face === undefined || words.length > 2 ? 13 : 19}
  >
    {words}
  </text>
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
  polygon {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  text {
    fill: var(--on-die, var(--ground));
    font-family: var(--sans);
    font-weight: 700;
    text-anchor: middle;
  }
  .hollow polygon {
    fill: var(--on-die, var(--ground));
  }
  .hollow text {
    fill: currentColor;
  }
</style>
