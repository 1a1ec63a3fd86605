<!-- The dice and coins of a roll in the dice tray, and its result. -->
<script lang="ts">
  import type { TrayRoll } from '$ui/protocol';
  import Coin from './Coin.svelte';
  import Die from './Die.svelte';

  const { roll, colour = 'var(--bone)' }: { roll: TrayRoll; colour?: string } = $props();

  const size = $derived(roll.thrown.length > 12 ? '2.2em' : '3.6em');
</script>

{#key roll.number}
  <div class="row wrap">
    {#each roll.thrown as piece, place (place)}
      {#if 'coin' in piece}
        <Coin face={piece.coin} {size} spin />
      {:else}
        <Die die={`d${piece.sides}`} face={piece.face} {colour} {size} tumble />
      {/if}
    {/each}
  </div>
{/key}
<p class="serif clamp">{roll.says}</p>

<style>
  div {
    justify-content: center;
  }
  p {
    font-size: 1.3em;
    text-align: center;
  }
</style>
