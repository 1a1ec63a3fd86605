<script lang="ts">
  import type { CardView, GmView } from '$ui/protocol';
  import DeckCard from '$ui/components/cards/DeckCard.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view, cards }: { view: GmView; cards: CardView[] } = $props();
  const desk = useDesk();
</script>

<ul>
  {#each cards as card (card.id)}
    {const id = $derived(card.id)}
    <li class="stack tight" aria-label={card.poles.high} data-secret={card.shown ? null : 'large'}>
      <DeckCard
        {card}
        mark={(die) =>
          desk.act({ type: 'mark_card', id, die: die === card.marked ? undefined : die })}
      />
      <div class="row">
        <ShowButton {view} secret={!card.shown} what={{ type: 'card', id }} />
        <span class="grow"></span>
        {#if card.marked}
          <button class="small" onclick={() => desk.act({ type: 'roll_card', id })}>Roll</button>
        {:else}
          <span class="hint">Mark a die to roll it</span>
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 1.2rem;
    padding: 0.8rem 0.6rem 0.3rem 0.2rem;
  }
</style>
