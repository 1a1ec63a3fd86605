<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import NewClock from '$ui/gm/widgets/NewClock.svelte';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { ProgressiveList } from '$ui/lib/browser/progressiveList.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { KEYS } from '$ui/lib/keys/registry';
  import { progressText } from '$ui/lib/text/clocks';

  const { clocks }: { clocks: ClockView[] } = $props();
  const { tickClock } = useClockActions();

  const list = new ProgressiveList(() => clocks.length, 16);
</script>

<section class="stack tight" aria-label="Clocks">
  <h2 class="eyebrow">Clocks</h2>
  <ul>
    {#each clocks.slice(0, list.count) as clock, place (clock.id)}
      {const tick = (by: number) => tickClock(clock, by)}
      <li class="row" data-secret={clock.visibility !== 'shown' || null}>
        <Clock {clock} size="clamp(2.3rem, 3.6vw, 2.9rem)" figures={false} {tick} />
        <div class="grow">
          <p class="clamp" dir="auto" title={clock.name}>{clock.name}</p>
          <p class="hint">
            {progressText(clock)}{clock.visibility === 'shown' ? '' : ` · ${clock.visibility}`}
            {#if keyHint(KEYS.tickClock, place)}<kbd data-key="· {keyHint(KEYS.tickClock, place)}"
              ></kbd>{/if}
          </p>
        </div>
        <TickButtons name={clock.name} {tick} />
      </li>
    {/each}
  </ul>
  <NewClock narrow />
</section>

<style>
  section {
    min-height: 0;
  }
  ul {
    margin: 0 -0.3rem;
    overflow-y: auto;
  }
  li {
    gap: 0.45rem;
    padding: 0.35rem 0.3rem;
    line-height: 1.25;
  }
</style>
