<!-- The outline of a 5 by 3 inch card, to cut along. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    --eyebrow: 0.6em;
    display: grid;
    width: 5in;
    height: 3in;
    margin: -1px auto 0;
    overflow: hidden;
    border: 1px dashed var(--faded-ink);
    font-size: 19pt;
  }
</style>
