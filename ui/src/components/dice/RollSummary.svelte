<!-- A roll in the dice tray, in two lines with its dice beside them. -->
<script lang="ts">
  import type { TrayRoll } from '$ui/protocol';
  import RolledDice from './RolledDice.svelte';
  import { resultText, whoAndWhy } from './rollText';

  const { roll, alone = false }: { roll: TrayRoll; alone?: boolean } = $props();

  const MOST_DRAWN = 4;
  const MOST_SHOWN = 12;
  const count = $derived(roll.thrown.length);
  const about = $derived([whoAndWhy(roll), roll.line].filter(Boolean).join(' · '));
</script>

<div class="row wrap summary" title={roll.says}>
  <div class="words">
    <p class="hint">
      <bdi>{about}</bdi>
      {#if alone}<span class="private">For you alone</span>{/if}
    </p>
    <p class="serif" dir="auto">{resultText(roll)}</p>
    {#if roll.remark}<p class="hint">{roll.remark}.</p>{/if}
  </div>
  {#if count <= MOST_SHOWN}
    <RolledDice
      {roll}
      colour={alone ? 'var(--violet)' : 'var(--bone)'}
      size={count <= MOST_DRAWN ? '1.9rem' : undefined}
    />
  {/if}
</div>

<style>
  .summary {
    --justify: flex-start;
    gap: 0.2rem 0.6rem;
    text-align: start;
  }
  .words {
    flex: 1 1 9rem;
  }
  .serif {
    font-size: 1.1rem;
  }
</style>
