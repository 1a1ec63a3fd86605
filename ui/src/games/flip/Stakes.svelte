<!-- A conflict's two outcomes. The one that the coin now shows is highlighted. -->
<script lang="ts">
  import type { ConflictView, FlipMove } from '$ui/protocol';
  import Coin from '$ui/components/dice/Coin.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import { wholeWords } from '$ui/components/layout/wholeWords';
  import { growFields } from '$ui/lib/browser/growFields';
  import type { Play } from '$ui/games/kit/game';

  /** If `play` is given, the outcomes can be edited. */
  const { conflict, play }: { conflict: ConflictView; play?: Play<FlipMove> } = $props();

  const OUTCOMES = [
    ['heads', 'good', 'It goes well'],
    ['tails', 'bad', 'It goes badly'],
  ] as const;
  const written = $derived(conflict.good + conflict.bad);
  const showing = $derived(conflict.tosses.at(-1)?.face);
</script>

<!-- The fields grow again when another device changes their text. -->
<div
  class="stakes"
  data-fields
  {@attach wholeWords}
  {@attach (box) => (void written, play && growFields(box))}
>
  {#each OUTCOMES as [face, outcome, unwritten] (face)}
    <div class={['row', face]} aria-current={showing === face}>
      <Coin {face} size="2.2em" />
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
          <p dir="auto">{conflict[outcome] || unwritten}</p>
        {/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .stakes {
    display: flex;
    flex-wrap: wrap;
    gap: calc(0.2em + 0.4em * var(--grand)) 1em;
  }
  .row {
    flex: 1 1 15em;
    padding: calc(0.1em + 0.35em * var(--grand)) 0.6em;
    border: 0.12em solid var(--line);
    border-radius: 0.7em;
    text-align: start;
  }
  .serif {
    font-size: calc(1em + 0.1em * var(--grand));
  }
  .serif :global(textarea.field) {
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
