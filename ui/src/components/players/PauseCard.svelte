<script lang="ts">
  import type { Boundary } from '$ui/protocol';
  import Boundaries from './Boundaries.svelte';

  const { boundaries }: { boundaries: Boundary[] } = $props();
</script>

<div class="stack">
  <svg viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="19" />
    <path d="M15 12v16M25 12v16" />
  </svg>
  <h2>Let’s pause here</h2>
  <p class="muted">Nobody has to say why. We can skip it, change it, or take a break.</p>
  <Boundaries {boundaries} />
</div>

<style>
  div {
    gap: 0.6em;
    text-align: center;
  }
  svg {
    width: calc(2em + 2.5em * var(--grand));
    margin: auto;
    fill: none;
    stroke: var(--sky);
  }
  path {
    stroke-width: 4;
    stroke-linecap: round;
  }
  h2 {
    font-size: calc(1.2em + 1.2em * var(--grand));
  }
  p {
    margin-bottom: 0.8em;
  }
</style>
