<!-- The GM's mark on a picture. Its rings are dark, bright and white, so it shows on any ground. -->
<script lang="ts">
  const { x, y }: { x: number; y: number } = $props();
</script>

<svg
  viewBox="-50 -50 100 100"
  role="img"
  aria-label="Look here"
  style:left="{x}px"
  style:top="{y}px"
>
  <circle class="closing" r="36" />
  <circle r="36" stroke="black" stroke-width="17" />
  <circle r="36" stroke="white" stroke-width="12" />
  <circle r="36" stroke="#f0281e" stroke-width="7" />
</svg>

<style>
  svg {
    position: absolute;
    width: 6em;
    height: 6em;
    margin: -3em;
    overflow: visible;
    fill: none;
  }
  .closing {
    stroke: #f0281e;
    stroke-width: 4;
    animation: close 0.45s 2 ease-in;
  }
  @keyframes close {
    from {
      transform: scale(7);
    }
  }
</style>
