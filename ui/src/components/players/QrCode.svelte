<!-- A QR code as wide as its parent. `code` is its rows, in which true is dark. -->
<script lang="ts">
  const { code }: { code: boolean[][] } = $props();

  /** A scanner needs a margin of this many blank squares. */
  const MARGIN = 4;
  const side = $derived(code.length + 2 * MARGIN);
  const dots = $derived(
    code.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="{-MARGIN} {-MARGIN} {side} {side}" role="img" aria-label="The QR code">
  <path d={dots} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 3%;
    background: white;
    shape-rendering: crispEdges;
  }
</style>
