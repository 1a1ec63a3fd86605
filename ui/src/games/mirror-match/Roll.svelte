<!-- A rolled cup. Dice are sorted by colour and face, so no pair can be traced to its judge. -->
<script lang="ts">
  import type { CupRollView } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';
  import { GM_DIE, PLAYER_DIE } from './game';

  const { roll, tall = false }: { roll: CupRollView; tall?: boolean } = $props();
</script>

{#snippet side(colour: 0 | 1)}
  {const look = $derived(colour === 0 ? PLAYER_DIE : GM_DIE)}
  <div class="stack tight">
    <p class="eyebrow">{colour === 0 ? 'Player' : 'GM'}</p>
    <div class="row wrap">
      {#each roll.dice[colour] as { die, face }, place (place)}
        <Die {die} {face} {...look} size={place === 0 ? '3.2em' : '2.1em'} tumble />
      {:else}
        <span class="serif highest" style:color={look.colour}>{roll.highest[colour]}</span>
      {/each}
    </div>
  </div>
{/snippet}

<div class={['roll', { tall }]}>
  {@render side(0)}
  <p class="serif says">{roll.says}</p>
  {@render side(1)}
</div>

<style>
  .roll {
    display: grid;
    grid-template-columns: 1fr fit-content(42%) 1fr;
    align-items: center;
    gap: 1em;
    text-align: center;
  }
  .row {
    justify-content: center;
    gap: 0.35em;
  }
  .says {
    font-size: 1.5em;
    text-wrap: balance;
  }
  .tall {
    grid-template-columns: 1fr 1fr;
    gap: 0.4em 2em;
  }
  .tall .says {
    grid-area: 1 / 1 / 2 / 3;
    font-size: 1.8em;
  }
  .highest {
    font-size: 2.6em;
    line-height: 1;
  }
</style>
