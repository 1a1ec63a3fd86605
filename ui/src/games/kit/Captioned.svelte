<!-- Something in a lesson's picture, with a few words under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { caption, children }: { caption: string; children: Snippet } = $props();
</script>

<div class="stack">
  <div class="row">{@render children()}</div>
  <span>{caption}</span>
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
