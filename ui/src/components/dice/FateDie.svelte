<script lang="ts">
  import { onMount } from 'svelte';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';

  interface Props {
    /** -1, 0 or 1. */
    face: number;
    /** A CSS colour. */
    colour: string;
    tumble: boolean;
    size: string;
  }
  const { face, colour, tumble, size }: Props = $props();

  const cue = useSoundCues();
  onMount(() => void (tumble && cue('roll')));
</script>

<svg
  viewBox="0 0 40 40"
  role="img"
  aria-label="Fate die showing {face > 0 ? 'plus' : face < 0 ? 'minus' : 'a blank'}"
  class={{ tumble }}
  style:color={colour}
  style:width={size}
  style:height={size}
>
  <rect x="3" y="3" width="34" height="34" rx="8" />
  {#if face !== 0}<path d={face > 0 ? 'M12 20h16M20 12v16' : 'M12 20h16'} />{/if}
</svg>

<style>
  svg {
    display: block;
  }
  rect {
    fill: currentColor;
  }
  path {
    stroke: var(--on-die, var(--ground));
    stroke-width: 4.5;
    stroke-linecap: round;
  }
</style>
