<!-- An index card. It is sized in em, so that the display can draw it large. -->
<script lang="ts">
  import type { Poles } from '$ui/protocol';
  import Axis from './Axis.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import { wholeWords } from '$ui/components/layout/wholeWords';
  import type { Picking } from './axis';

  interface Props {
    label: string;
    poles: Poles;
    picking?: Picking;
    /** Saves an edit. If it is given, the two poles are text fields. */
    write?: (pole: Partial<Poles>, typing: string) => Promise<boolean>;
    example?: Poles;
  }
  const { label, poles, picking, write, example }: Props = $props();

  const ENDS = [
    ['high', 'at its fullest'],
    ['low', 'when absent'],
  ] as const;
  const wordy = $derived(!!write || poles.high.length + poles.low.length > 22);
</script>

<div class="paper card" role="group" aria-label={label} {@attach wholeWords}>
  <p class="eyebrow">{label}</p>
  <Axis {picking} />
  <!-- The high pole is drawn on the right. It is read out first, but Tab goes from left to right. -->
  <div class={['poles serif', { wordy }]} data-poles={write && ''}>
    {#each write ? ENDS.toReversed() : ENDS as [end, meaning] (end)}
      <div class={[end, { grow: write }]}>
        {#if write}
          <Field
            label="{label}, {meaning}"
            placeholder={example?.[end]}
            value={poles[end]}
            commit={(text, typing) => write({ [end]: text }, typing)}
          />
        {:else}
          <bdi>{poles[end] || '…'}</bdi>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .poles {
    display: flex;
    flex-flow: row-reverse wrap;
    gap: 0 0.5em;
    font-size: 1.2em;
  }
  [data-poles] {
    flex-flow: row nowrap;
  }
  .wordy {
    font-size: max(var(--smallest), 0.4em + 0.6em * var(--grand));
  }
  .low:not(.grow) {
    flex: auto;
    text-align: start;
  }
  .high {
    font-weight: 800;
    text-align: end;
    text-transform: uppercase;
  }
  .high.grow {
    flex-grow: 1.3;
  }
  .high :global(input) {
    text-transform: inherit;
  }
</style>
