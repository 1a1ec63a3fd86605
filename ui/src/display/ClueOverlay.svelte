<!-- Shows a clue over the rest of the display for a while after it is revealed. -->
<script lang="ts">
  import type { TableView } from '$ui/protocol';
  import Fit from '$ui/components/layout/Fit.svelte';
  import { Arrivals } from '$ui/lib/browser/arrivals.svelte';

  const { clues }: { clues: NonNullable<TableView['clues']> } = $props();

  const SECONDS = 15;
  const arrivals = new Arrivals(() => clues, SECONDS);
  const fresh = $derived(arrivals.current.slice(-3));
</script>

{#if fresh.length > 0}
  <div class="overlay" role="status">
    <Fit>
      <div class="paper card">
        <h2 class="eyebrow">{fresh.length > 1 ? 'New clues' : 'A new clue'}</h2>
        {#each fresh as { id, text } (id)}<p class="serif" dir="auto">{text}</p>{/each}
      </div>
    </Fit>
  </div>
{/if}

<style>
  .overlay {
    position: absolute;
    inset: 1.5em 4%;
    pointer-events: none;
  }
  .card {
    --eyebrow: calc(1em + 0.3em * var(--grand));
    gap: 1em;
    width: fit-content;
    max-width: min(100%, 52em);
    margin: auto;
    padding: calc(0.8em + 1.2em * var(--grand)) min(3em, 6%);
    box-shadow:
      0 0 0 1px var(--paper-rim),
      0 0 0 100vmax var(--shade);
    text-align: center;
    text-shadow: none;
    animation: arrive 0.35s ease-out;
  }
  p {
    font-size: calc(1em + 1.8em * var(--grand));
    text-wrap: balance;
  }
  @keyframes arrive {
    from {
      transform: scale(0.92);
    }
  }
</style>
