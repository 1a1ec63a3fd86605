<!-- A conflict's two outcomes. The one that the coin now shows is highlighted. -->
<script lang="ts">
  import type { ConflictView, FlipMove } from '$ui/protocol';
  import Coin from '$ui/components/dice/Coin.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import type { Play } from '$ui/games/kit/game';

  /** If `play` is given, the outcomes can be edited. */
  const { conflict, play }: { conflict: ConflictView; play?: Play<FlipMove> } = $props();

  const OUTCOMES = [
    ['heads', 'good', 'It goes well'],
    ['tails', 'bad', 'It goes badly'],
  ] as const;
  const showing = $derived(conflict.tosses.at(-1)?.face);
</script>

<div class="halves" data-fields>
  {#each OUTCOMES as [face, outcome, unwritten] (face)}
    <div class={['row', face]} aria-current={showing === face}>
      <Coin {face} size="2em" />
      <div class="grow serif">
        {#if play}
          <Field
            whole
            rows={2}
            label="The {outcome} outcome"
            placeholder={unwritten}
            value={conflict[outcome]}
            commit={(text, typing) => play({ type: 'set_stakes', [outcome]: text }, typing)}
          />
        {:else}
          <p class="clamp" dir="auto">{conflict[outcome] || unwritten}</p>
        {/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .row {
    --lines: var(--stake-lines, 12);
    padding: 0.45em 0.6em;
    border: 0.12em solid var(--line);
    border-radius: 0.7em;
    text-align: start;
  }
  .serif {
    font-size: 1.1em;
  }
  .serif :global(textarea.field) {
    field-sizing: content;
    resize: none;
  }
  [aria-current='true'] {
    background: var(--raised);
  }
  [aria-current='true'].heads {
    border-color: var(--teal);
  }
  [aria-current='true'].tails {
    border-color: var(--ember);
  }
</style>
