<!-- One clock's part in a faction turn. -->
<script lang="ts">
  import type { TurnMoveView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import type { RolledMove } from '$ui/gm/state/factionTurns.svelte';
  import { countText, isTracker, signed, type AnyClock } from '$ui/lib/text/clocks';

  interface Props {
    clock: AnyClock;
    move: RolledMove;
    /** What the move would do. Undefined until Rust has answered. */
    result?: TurnMoveView;
    adjust: (step: number) => void;
  }
  const { clock, move, result, adjust }: Props = $props();

  const stepText = (by: number): string => (by > 0 ? `+${by}` : signed(by));
  const after = $derived.by((): AnyClock => {
    if (!result) return clock;
    return isTracker(clock) ? { ...clock, value: result.to } : { ...clock, filled: result.to };
  });
</script>

<li class="row" aria-label={clock.name}>
  <span class="dial">
    {#if !isTracker(after)}<Clock clock={after} size="1.85rem" figures={false} listed />{/if}
  </span>
  <p class="grow">
    <bdi>{clock.name}</bdi>
    <span class="hint">{move.why}</span>
  </p>
  <p class="hint progress">
    {countText(clock)} → {countText(after)}
    {#if result?.fills}<b>{clock.repeats ? 'Fills, repeats' : 'Fills'}</b>{/if}
  </p>
  <b class={['serif step', { muted: move.by === 0 }]}>
    {stepText(move.by)}{#if move.by !== move.rolled}<span class="hint">
        was {stepText(move.rolled)}
      </span>{/if}
  </b>
  <TickButtons name="{clock.name} in this turn" tick={adjust} />
</li>

<style>
  li {
    padding-block: 0.2rem;
    border-bottom: 1px solid var(--line);
    font-size: 0.875rem;
    line-height: 1.2;
  }
  .dial {
    flex: 0 0 1.85rem;
  }
  .step .hint {
    font: 400 0.75rem / 1 var(--sans);
  }
  .step .hint,
  p > :is(span, b) {
    display: block;
  }
  .hint {
    font-size: 0.8rem;
  }
  .progress {
    flex: 0 0 5.6rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .progress b {
    color: var(--brass);
  }
  .step {
    flex: none;
    min-width: 2.4rem;
    line-height: 1;
    font-size: 1.15rem;
    text-align: end;
  }
</style>
