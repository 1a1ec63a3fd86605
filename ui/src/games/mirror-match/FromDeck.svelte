<!-- The deck's cards, any of which can stand in for writing one. -->
<script lang="ts">
  import type { Id } from '$ui/bindings/Id';
  import type { StepProps } from './game';
  import { useGameHost } from '$ui/games/kit/host';

  const { player, secret, play }: { player: Id; secret: boolean; play: StepProps['play'] } =
    $props();
  const host = useGameHost();

  const deck = $derived(host.view.cards);
  // An INSTITUTION is written with its player looking on, and a hidden card may be their SECRET.
  let asked = $state(false);
  const usable = $derived(deck.filter(({ shown }) => (secret ? !shown : shown || asked)));
  const more = $derived(!secret && usable.length < deck.length);
</script>

{#if usable.length > 0 || more}
  <div class="row wrap" role="group" aria-label="From the deck">
    <span class="hint">{secret ? 'Or take from the deck' : 'Or copy from the deck'}</span>
    {#each usable as { id, poles } (id)}
      <!-- It takes no focus from a click, which would turn the SECRET down. -->
      <button
        class="small"
        onmousedown={(event) => event.preventDefault()}
        onclick={() => play({ type: 'use_card', player, card: id, secret })}
      >
        <span class="one-line">{poles.high}</span>
      </button>
    {/each}
    {#if more}<button class="small" onclick={() => (asked = true)}>Hidden cards…</button>{/if}
  </div>
{/if}

<style>
  div {
    gap: 0.3rem;
    max-height: 6.5rem;
    overflow-y: auto;
  }
</style>
