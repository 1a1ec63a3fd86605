<!-- Offers the campaign's cards as an INSTITUTION or a SECRET, instead of writing one. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import { useGameHost } from '$ui/games/kit/host';
  import type { StepProps } from './game';

  const { player, secret, play }: { player: Id; secret: boolean; play: StepProps['play'] } =
    $props();
  const host = useGameHost();

  const deck = $derived(host.view.cards);
  // A player watches their INSTITUTION being written, and a hidden card may become their SECRET.
  // So hidden cards are listed there only once the GM asks.
  let asked = $state(false);
  const usable = $derived(deck.filter(({ shown }) => (secret ? !shown : shown || asked)));
  const more = $derived(!secret && usable.length < deck.length);
</script>

{#if usable.length > 0 || more}
  <div class="row wrap" role="group" aria-label="From the deck">
    <span class="hint">{secret ? 'Or take from the deck' : 'Or copy from the deck'}</span>
    {#each usable as { id, poles } (id)}
      <!-- A click must not move the focus here, which would turn the SECRET face down. -->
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
