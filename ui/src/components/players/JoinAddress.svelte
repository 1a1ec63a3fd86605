<!-- The joining address as it is typed. It can wrap only before its code. -->
<script lang="ts">
  const { url }: { url: string } = $props();

  const { host, pathname } = $derived(new URL(url));
</script>

<span translate="no">{host}<wbr /><b>{pathname}</b></span>

<style>
  b {
    color: var(--brass);
    letter-spacing: 0.08em;
  }
</style>
