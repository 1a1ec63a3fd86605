<script lang="ts">
  const { page, pages }: { page: number; pages: number } = $props();
</script>

{#if pages > 1}<span class="muted">{page + 1} of {pages}</span>{/if}

<style>
  span {
    position: absolute;
    top: 100%;
    right: 0;
    line-height: 1.2;
  }
</style>
