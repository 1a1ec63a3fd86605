<!-- It hangs under the box that it counts, unless it is `inside`. -->
<script lang="ts">
  const { page, pages, inside }: { page: number; pages: number; inside?: boolean } = $props();
</script>

{#if pages > 1}<span class={['muted', { inside }]} data-pages={pages}>
    {page + 1} of {pages}
  </span>{/if}

<style>
  span {
    position: absolute;
    top: 100%;
    right: 0;
    font: var(--smallest) / 1.2 var(--sans);
  }
  .inside {
    top: auto;
    bottom: 0;
  }
</style>
