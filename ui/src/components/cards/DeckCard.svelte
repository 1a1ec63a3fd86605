<!-- A card of the deck, with its marked die and that die's roll. -->
<script lang="ts">
  import type { CardView, Die as Size } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';
  import TraitCard from './TraitCard.svelte';
  import type { ComponentProps } from 'svelte';

  interface Props {
    card: CardView;
    mark?: (die: Size) => unknown;
    write?: ComponentProps<typeof TraitCard>['write'];
  }
  const { card, mark, write }: Props = $props();

  const look = { colour: 'var(--teal)' };
</script>

<div>
  <TraitCard
    label={card.label || 'Trait'}
    poles={card.poles}
    picking={{ label: `Die for ${card.poles.high}`, picked: card.marked, look, pick: mark }}
    {write}
  />
  <span aria-live="polite">
    {#if card.marked && card.rolled}
      {#key card.rolled}<Die die={card.marked} face={card.rolled} {...look} tumble />{/key}
    {/if}
  </span>
</div>

<style>
  div {
    position: relative;
    display: grid;
  }
  span {
    position: absolute;
    top: -0.7em;
    right: -0.4em;
  }
</style>
