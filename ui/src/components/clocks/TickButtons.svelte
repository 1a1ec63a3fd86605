<script lang="ts">
  const { name, tick }: { name: string; tick: (by: number) => void } = $props();
</script>

<!-- Plain shapes, because an icon component for each of a hundred clocks is slow to make. -->
<div class="row ticks">
  <button class="icon" data-repeats aria-label="Wind back {name}" onclick={() => tick(-1)}>
    <svg viewBox="0 0 15 15" aria-hidden="true"><path d="M3 7.5h9" /></svg>
  </button>
  <button class="icon" data-repeats aria-label="Advance {name}" onclick={() => tick(1)}>
    <svg viewBox="0 0 15 15" aria-hidden="true"><path d="M3 7.5h9M7.5 3v9" /></svg>
  </button>
</div>

<style>
  div {
    flex: none;
    gap: 0.35rem;
  }
  svg {
    width: 15px;
    height: 15px;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 1.25;
  }
</style>
