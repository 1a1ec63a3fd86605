<!-- The row that holds a game's main action. It stays in sight however long the page grows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="row wrap">{@render children()}</div>

<style>
  div {
    position: sticky;
    z-index: 2;
    bottom: 0;
    gap: 0.5rem 0.75rem;
    margin: -0.5rem -0.3rem;
    padding: 0.5rem 0.3rem;
    background: var(--ground);
  }
</style>
