<!-- The town through a window: in the rain, or with the sun on it. -->
<script lang="ts">
  const { sun = false }: { sun?: boolean } = $props();

  /** Each building's left edge, top and width. */
  const FAR = [
    [10, 62, 26],
    [52, 76, 30],
    [118, 78, 20],
    [146, 46, 22],
    [180, 66, 20],
  ] as const;
  const NEAR = [
    [0, 80, 22],
    [26, 54, 29],
    [58, 92, 36],
    [104, 99, 22],
    [130, 72, 29],
    [164, 86, 36],
  ] as const;
  const PANE = 7;
</script>

<svg viewBox="0 0 200 120" preserveAspectRatio="xMidYMax slice">
  <rect class="sky" width="200" height="120" />
  {#if sun}
    {#each [78, 56, 38] as r (r)}<circle class="sky" cx="100" cy="88" {r} />{/each}
    <circle class="sun" cx="100" cy="88" r="23" />
  {:else}
    {#each { length: 26 }, drop (drop)}
      <path class="rain" d="M{(drop * 47) % 203} {(drop * 29) % 84}l-3 9" />
    {/each}
  {/if}
  {#each FAR as [x, y, width] (x)}<rect class="far" {x} {y} {width} height="120" />{/each}
  {#each NEAR as [x, y, width] (x)}
    <rect class="near" {x} {y} {width} height="120" />
    {const across = $derived(Math.floor(width / PANE))}
    {#each { length: across * 7 }, pane (pane)}
      <rect
        class={(pane * 5 + x) % 7 < 2 ? 'lit' : 'far'}
        x={x + 2.5 + (pane % across) * PANE}
        y={y + 5 + Math.floor(pane / across) * 9}
        width="3"
        height="4.5"
      />
    {/each}
  {/each}
  {#if !sun}<path class="bars" d="M100 0v120M0 40h200" />{/if}
</svg>

<style>
  .sky {
    fill: var(--tone);
    opacity: 0.22;
  }
  .sun,
  .lit {
    /* Not the theme's brass, which is brown in a bright room. */
    fill: #e5b04a;
  }
  .rain {
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-width: 0.7;
    opacity: 0.6;
  }
  .far {
    fill: var(--empty);
  }
  .near {
    fill: var(--ground);
    stroke: var(--edge);
    stroke-width: 0.5;
  }
  .bars {
    fill: none;
    stroke: var(--edge);
    stroke-width: 2.4;
  }
</style>
