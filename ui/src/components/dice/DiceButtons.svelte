<!-- Dice to click into the line or, for a saved roll, the usual numbers to roll it with. -->
<script lang="ts">
  import type { Varies } from '$ui/protocol';

  interface Props {
    varies: Varies | undefined;
    add: (piece: string) => void;
    rollWith: (number: string) => unknown;
  }
  const { varies, add, rollWith }: Props = $props();

  const PIECES = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', 'dF', 'coin'];
  const NUMBERS = {
    dice: ['0', '1', '2', '3', '4', '5', '6'],
    bonus: ['−2', '−1', '+0', '+1', '+2', '+3', '+4'],
  };
</script>

<div class="row wrap">
  {#if varies}
    <span class="hint">{varies === 'dice' ? 'Roll this many dice' : 'Roll with this bonus'}</span>
    {#each NUMBERS[varies] as number (number)}
      <button class="small" aria-label="Roll with {number}" onclick={() => rollWith(number)}>
        {number}
      </button>
    {/each}
  {:else}
    {#each PIECES as piece (piece)}
      <button class="small" data-repeats onclick={() => add(piece)}>{piece}</button>
    {/each}
  {/if}
</div>

<style>
  div {
    gap: 0.3rem;
    margin-top: -0.5rem;
  }
  span {
    margin-right: 0.3rem;
  }
  button {
    flex: 1 0 auto;
  }
</style>
