<!-- A row of flames as wide as its parent. -->
<script lang="ts">
  const FLAME =
    'M0 0C-17 0-22-17-13-31c1 6 3 8 6 10C-10-38-2-50 6-60c-2 15 14 25 14 41C20-7 11 0 0 0';
  /** Each flame's height, as a share of the tallest. */
  const HEIGHTS = [
    0.3, 0.5, 0.42, 0.72, 0.58, 0.88, 0.68, 1, 0.74, 0.9, 0.56, 0.7, 0.4, 0.52, 0.28,
  ];
  const LAYERS = [
    ['outer', 1],
    ['inner', 0.55],
  ] as const;
</script>

<svg viewBox="0 0 340 62" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
  {#each LAYERS as [layer, share] (layer)}
    {#each HEIGHTS as height, place (place)}
      {const size = $derived(height * share)}
      <path
        class={layer}
        d={FLAME}
        transform="translate({16 + place * 22} 61) scale({(place % 2 ? 1 : -1) *
          (size * 0.7 + share * 0.3)} {size})"
      />
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .outer {
    fill: var(--ember);
  }
  .inner {
    fill: #f6c453;
  }
</style>
