<script lang="ts">
  import type { PlayerView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Tracker from '$ui/components/clocks/Tracker.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import ClockLabel from '$ui/components/players/ClockLabel.svelte';
  import { isTracker, type AnyClock } from '$ui/lib/text/clocks';

  const { clocks, players }: { clocks: AnyClock[]; players: PlayerView[] } = $props();
</script>

<div class="clocks">
  {#each clocks as clock (clock.id)}
    <Fit align="start">
      <div class="face">
        {#if isTracker(clock)}
          <div class={[clock.shape, { many: (clock.boxes ?? 0) > 24 }]}>
            <Tracker tracker={clock} />
          </div>
        {:else}
          <Clock {clock} size="var(--face)" figures={false} />
        {/if}
      </div>
      <ClockLabel {clock} {players} />
    </Fit>
  {/each}
</div>

<style>
  .clocks {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    grid-auto-rows: 2.35in;
    column-gap: 0.2in;
    text-align: center;
  }
  .face {
    --face: calc(0.4in + 1.15in * var(--grand));
    display: grid;
    place-content: center;
    min-height: var(--face);
    margin: 0.05in 0;
  }
  /* A pencil needs room beside the number, and the players' colours are too pale for paper. */
  .counter {
    width: 2in;
    padding: 0.15em;
    border: 1px solid var(--ink);
    border-radius: 0.15em;
    font-size: 26pt;
    text-align: start;
  }
  .counter > :global(*) {
    color: var(--ink) !important;
  }
  .track {
    font-size: 22pt;
    line-height: 1;
  }
  .many {
    font-size: 14pt;
  }
  .track :global([data-wedge]) {
    border: 1px solid var(--ink);
  }
  .track :global(.unknown [data-wedge]) {
    border-style: dashed;
  }
  .clocks :global(path) {
    stroke: var(--ink);
    stroke-width: 0.4;
  }
</style>
