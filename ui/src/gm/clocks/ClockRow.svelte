<!-- One clock, counter or track in a list. There may be hundreds, so it has few elements. -->
<script lang="ts">
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import Tracker from '$ui/components/clocks/Tracker.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import ClockName from './ClockName.svelte';
  import type { Snippet } from 'svelte';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { countText, isTracker, type AnyClock } from '$ui/lib/text/clocks';

  interface Props {
    clock: AnyClock;
    /** The key that ticks it. */
    hint?: string;
    /** The list's heading already says who sees it. */
    said?: boolean;
    /** Its settings are open, or it is one of those selected. */
    marked?: boolean;
    /** Other rows can be dropped on it. */
    drop?: boolean;
    edit: (clock: AnyClock) => void;
    /** Controls before its face. */
    lead?: Snippet<[AnyClock]>;
  }
  const { clock, hint, said = false, marked = false, drop = false, edit, lead }: Props = $props();
  const { editClock, tickClock } = useClockActions();

  const tick = (by: number): void => tickClock(clock, by);
  const secret = $derived(clock.visibility !== 'shown');
  const isCounter = $derived(isTracker(clock) && clock.shape === 'counter');
</script>

<li class={{ marked }} data-secret={secret || null} data-drop={drop ? clock.id : null}>
  {@render lead?.(clock)}
  {#if !isTracker(clock)}
    <Clock {clock} size="1.85rem" figures={false} listed {tick} />
  {/if}
  <div class="name">
    <ClockName {clock} {hint} {edit} />
    {#if isTracker(clock) && !isCounter}<Tracker tracker={clock} {tick} />{/if}
  </div>
  <div class="count" style:--colour={isCounter ? `var(--${clock.colour})` : null}>
    {#if isTracker(clock) && isCounter}
      <span style:--digits={String(clock.value).length}>
        <NumberField
          label="Value of {clock.name}"
          value={clock.value ?? 0}
          commit={(filled) => editClock(clock, { filled })}
        />
      </span>
    {:else}
      {countText(clock)}
    {/if}
    {#if secret && !said}<span class="private">{clock.visibility}</span>{/if}
  </div>
  <TickButtons name={clock.name} {tick} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.35rem;
    padding: 0.1rem 0.25rem;
    border-bottom: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
  .marked {
    border-radius: var(--radius);
    background: var(--raised);
  }
  .name {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.4rem;
  }
  .name > :global(.tracker) {
    margin-block: 0.1rem;
  }
  .count {
    flex: none;
    max-width: 45%;
    color: var(--muted);
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: end;
  }
  .private {
    display: block;
  }
  .count :global(input[type='number']) {
    width: calc(max(2, var(--digits)) * 1.1ch + 0.7rem);
    min-height: 1.5rem;
    padding: 0 0.25rem;
    color: var(--colour);
    font: 600 1.2rem var(--serif);
    text-align: end;
    appearance: textfield;
  }
  .count :global(input::-webkit-inner-spin-button) {
    appearance: none;
  }
  .count :global(input[type='number']:focus) {
    width: calc(max(5, var(--digits)) * 1.1ch + 0.7rem);
  }
  .count :global(input[type='number']:not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }
  li :global(.ticks) {
    gap: 0.2rem;
  }
  li :global(.ticks button) {
    width: 1.7rem;
    min-height: 1.7rem;
  }
</style>
