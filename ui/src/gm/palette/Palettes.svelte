<!-- The palette. A second is opened over it if the first is still waiting to take its line. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Palette from './Palette.svelte';

  const { view, close }: { view: GmView | null; close: () => void } = $props();

  let open = $state.raw([Symbol()]);

  function closeOne(closed: symbol): void {
    open = open.filter((palette) => palette !== closed);
    if (open.length === 0) close();
  }
</script>

{#each open as palette (palette)}
  <Palette {view} close={() => closeOne(palette)} another={() => (open = [...open, Symbol()])} />
{/each}
