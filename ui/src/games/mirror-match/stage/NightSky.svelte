<script lang="ts">
  const STARS = [
    [42, 62, 1.1],
    [62, 30, 0.7],
    [70, 84, 0.6],
    [132, 26, 0.9],
    [150, 72, 1.3],
    [170, 52, 0.6],
    [22, 88, 0.6],
    [128, 92, 0.5],
    [182, 90, 0.8],
  ];
</script>

<svg viewBox="0 0 200 100" preserveAspectRatio="xMidYMax meet">
  <path class="moon" d="M103 26a29 29 0 1 0 24 39a24 24 0 0 1-24-39z" />
  {#each STARS as [x, y, size] (x)}
    <path
      d="M0-5Q.6-.6 5 0Q.6.6 0 5Q-.6.6-5 0Q-.6-.6 0-5"
      transform="translate({x} {y}) scale({size})"
    />
  {/each}
</svg>

<style>
  svg {
    fill: var(--violet);
  }
  .moon {
    fill: var(--bone);
  }
</style>
