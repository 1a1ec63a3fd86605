<script lang="ts">
  import type { Coin } from '$ui/protocol';
  import { onMount } from 'svelte';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';

  interface Props {
    /** Undefined for a coin that has not been flipped yet. */
    face?: Coin;
    size?: string;
    spin?: boolean;
  }
  const { face, size = '2.5em', spin = false }: Props = $props();

  const cue = useSoundCues();
  onMount(() => void (spin && cue('coin')));
</script>

<svg
  viewBox="0 0 40 40"
  role="img"
  aria-label={face ?? 'not flipped'}
  class={[face, { spin }]}
  style:width={size}
  style:height={size}
>
  <circle cx="20" cy="20" r="19" />
  <circle class="rim" cx="20" cy="20" r="15.5" />
  <text x="20" y="20" dy="0.35em">{face?.charAt(0).toUpperCase() ?? '?'}</text>
</svg>

<style>
  svg {
    --metal: none;
    display: block;
    color: var(--muted);
    stroke: currentColor;
  }
  .heads {
    --metal: var(--teal);
    color: var(--ground);
  }
  .tails {
    --metal: var(--ground);
    color: var(--ember);
  }
  circle {
    fill: var(--metal);
    stroke-width: 1.5;
  }
  .heads circle:not(.rim) {
    stroke: var(--metal);
  }
  .rim {
    stroke-dasharray: 0.1 2.6;
    stroke-linecap: round;
    stroke-width: 1;
  }
  text {
    fill: currentColor;
    stroke: none;
    font: 700 19px var(--serif);
    text-anchor: middle;
  }
  .spin {
    animation: spin 0.6s ease-out;
  }
  @keyframes spin {
    from {
      transform: translateY(-40%) rotateX(-900deg);
    }
  }
</style>
