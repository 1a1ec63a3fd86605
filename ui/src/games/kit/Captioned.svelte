<!-- Something in a lesson's picture, with a few words under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A list is written one item to a line. */
  const { caption, children }: { caption: string | string[]; children: Snippet } = $props();
</script>

<div class="stack">
  <div class="row">{@render children()}</div>
  <span>{[caption].flat().join('\n')}</span>
</div>

<style>
  .stack {
    align-items: center;
    gap: 0.55em;
  }
  span {
    white-space: pre-line;
  }
</style>
