<script lang="ts">
  import type { SheetView } from '$ui/protocol';
  import Sheet from './Sheet.svelte';

  const { sheet }: { sheet: SheetView } = $props();
</script>

<div><Sheet {sheet} lines={16} /></div>

<style>
  div {
    --eyebrow: 0.8em;
    font-size: 15pt;
  }
</style>
