<!-- The exact odds of the tray's line: a chart of its totals, and the chance of reaching one. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { percent } from '$ui/lib/text/percent';

  const { line, roll }: { line: string; roll: Id | undefined } = $props();

  /** Totals that are this much rarer than the likeliest are too small to draw. */
  const FAINTEST = 0.002;
  const odds = new LiveQuery(() => ({ type: 'roll_odds', line, roll }));

  const all = $derived(odds.answer?.totals ?? []);
  const peak = $derived(Math.max(...all.map(({ chance }) => chance)));
  const totals = $derived.by(() => {
    const shows = ({ chance }: { chance: number }): boolean => chance >= peak * FAINTEST;
    return all.slice(all.findIndex(shows), all.findLastIndex(shows) + 1);
  });
  const middle = $derived(totals.findLastIndex(({ at_least }) => at_least > 0.499));
  const span = $derived(`${totals.length} ${middle}`);
  let place = $derived((void span, middle));
  const chosen = $derived(totals[place]);

  const bringIntoView = (section: Element): void => section.scrollIntoView({ block: 'nearest' });
  const signed = (number: number): string => String(number).replace('-', '−');
  const gap = $derived(totals.length > 60 ? 0 : 0.12);
  const bars = (from: number, to: number): string =>
    totals
      .slice(from, to)
      .map(({ chance }, bar) => `M${from + bar + gap / 2} 1v${-chance / peak}h${1 - gap}V1z`)
      .join('');
</script>

<section class="stack tight" aria-label="The odds" {@attach bringIntoView}>
  {#if odds.answer}
    {const { least, most, mean } = $derived(odds.answer)}
    {#if chosen}
      {const says = $derived(`${signed(chosen.total)} or more: ${percent(chosen.at_least)}`)}
      <p><b>{says}.</b> Exactly {signed(chosen.total)}: {percent(chosen.chance)}.</p>
      <svg viewBox="0 0 {totals.length} 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="below" d={bars(0, place)} />
        <path d={bars(place, totals.length)} />
      </svg>
      <input
        type="range"
        aria-label="The total to reach"
        aria-valuetext={says}
        max={totals.length - 1}
        style:--bars={totals.length}
        bind:value={place}
      />
    {/if}
    <p class="hint">
      From {signed(least)} to {signed(most)}, and {signed(Number(mean.toFixed(2)))} on average.
    </p>
  {:else}
    <p class="hint">{line.trim() ? odds.refusal?.message : 'Type a roll to see its odds.'}</p>
  {/if}
</section>

<style>
  section {
    min-height: 8.6rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  svg {
    width: 100%;
    height: 3rem;
    fill: var(--teal);
  }
  .below {
    fill: var(--edge);
  }
  /* Inset by half a bar, so that the handle stands under the bar that it picks. */
  section input[type='range'] {
    min-height: 1.5rem;
    margin-inline: calc(50% / var(--bars) - 0.5rem);
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--teal);
  }
</style>
