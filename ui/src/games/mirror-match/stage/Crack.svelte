<!-- The crack in a mirror whose threat has survived. -->
<script lang="ts"></script>

<svg viewBox="0 0 200 100" preserveAspectRatio="xMidYMid slice">
  <path
    d="M124 48l-14-16l3-14l-12-30M124 48l16-12l5-16l24-22M124 48l24 5l14-6l40 9M124 48l9 18l16 7l9 24M124 48l-17 14l-20 1l-18 17l-22 6M124 48l-27-5l-15-12l-26 2l-40-16M110 32l30 4l8 17l-15 13l-26-4l-10-19zM113 18l32 2l17 27M87 63l-5-32"
  />
</svg>

<style>
  svg {
    fill: none;
    stroke: var(--glass-rim);
    stroke-linecap: round;
    stroke-width: 0.9;
    animation: crack 0.5s ease-out;
  }
  @keyframes crack {
    from {
      clip-path: circle(0 at 62% 48%);
    }
    to {
      clip-path: circle(100% at 62% 48%);
    }
  }
</style>
