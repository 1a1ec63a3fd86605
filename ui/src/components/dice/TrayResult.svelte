<!-- A roll in the dice tray, with its outcome as the headline. `--grand` sets how large it is. -->
<script lang="ts">
  import type { TrayRoll } from '$ui/protocol';
  import RolledDice from './RolledDice.svelte';
  import { whoAndWhy } from './rollText';

  const { roll, colour = 'var(--bone)' }: { roll: TrayRoll; colour?: string } = $props();

  const MOST_DRAWN = 16;
  const headline = $derived(roll.outcome ?? roll.result);
  /** How many ems the headline gains where there is room. */
  const growth = $derived(headline.length <= 4 ? 5 : headline.length <= 30 ? 2.8 : 1.2);
  const size = $derived.by(() => {
    if (roll.thrown.length > MOST_DRAWN) return undefined;
    // At these sizes a die's number is 1em high.
    const least = roll.thrown.some((piece) => 'face' in piece && piece.face > 99) ? 3.1 : 2.2;
    return `calc(${least}em + ${roll.thrown.length > 6 ? 1 : 2.1}em * var(--grand))`;
  });
</script>

<div class="stack">
  {#if roll.who || roll.label}<p class="who" dir="auto">{whoAndWhy(roll)}</p>{/if}
  <p class="serif headline" dir="auto" style:--growth={growth}>{headline}</p>
  {#key roll.number}<RolledDice {roll} {colour} {size} moves />{/key}
  <p class="line">
    {roll.line}{#if roll.outcome}: <b>{roll.result}</b>{/if}
  </p>
  {#if roll.remark}<p class="muted">{roll.remark}.</p>{/if}
</div>

<style>
  div {
    gap: calc(0.2em + 0.6em * var(--grand));
    text-align: center;
  }
  .who,
  .line {
    color: var(--muted);
    font-size: calc(1em + 0.5em * var(--grand));
  }
  .headline {
    font-size: calc(1.2em + var(--growth) * 1em * var(--grand));
    line-height: 1.1;
  }
  b {
    color: var(--text);
  }
</style>
