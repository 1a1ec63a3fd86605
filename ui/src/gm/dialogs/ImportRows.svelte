<!-- The first rows of a list that may have thousands, and a button for the rest. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  const { items, row, first = 30 }: { items: T[]; row: Snippet<[T]>; first?: number } = $props();

  let showsAll = $state(false);
</script>

{#each showsAll ? items : items.slice(0, first) as item, place (place)}{@render row(item)}{/each}
{#if items.length > first}
  <button class="quiet small" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
    {showsAll ? 'Show fewer' : `Show all ${items.length}`}
  </button>
{/if}

<style>
  button {
    align-self: flex-start;
  }
</style>
