<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import { caption } from '$ui/lib/text/clocks';

  const { clocks }: { clocks: ClockView[] } = $props();
</script>

<div class="clocks">
  {#each clocks as clock (clock.id)}
    <div>
      <Clock {clock} size="1.55in" figures={false} />
      <p class="serif clamp" dir="auto">{clock.name}</p>
      <p class="hint one-line">{caption(clock)}</p>
    </div>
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
  .clocks :global(svg) {
    margin: 0.05in auto;
  }
  .clocks :global(path) {
    stroke: var(--ink);
    stroke-width: 0.4;
  }
</style>
