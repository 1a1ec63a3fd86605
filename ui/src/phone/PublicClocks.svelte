<script lang="ts">
  import type { SeatView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import DeckCard from '$ui/components/cards/DeckCard.svelte';
  import { caption } from '$ui/lib/text/clocks';

  const { view }: { view: SeatView } = $props();
</script>

<h1>Clocks</h1>
{#if view.clocks.length === 0}<p class="blank">No clock is running that you know of.</p>{/if}
<ul class="columns">
  {#each view.clocks as clock (clock.id)}
    <li class="stack tight">
      <Clock {clock} size="7rem" />
      <p class="serif" dir="auto">{clock.name}</p>
      {#if caption(clock)}<p class="hint" dir="auto">{caption(clock)}</p>{/if}
    </li>
  {/each}
</ul>
{#if view.cards.length > 0}<h2>Cards</h2>{/if}
{#each view.cards as card (card.id)}<DeckCard {card} />{/each}

<style>
  ul {
    --column: 8.5rem;
    gap: 1.2rem 0.5rem;
  }
  li {
    align-items: center;
    text-align: center;
  }
</style>
