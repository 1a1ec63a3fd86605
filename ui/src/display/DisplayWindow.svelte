<script lang="ts">
  import { backend } from '$ui/backend';
  import type { TableView } from '$ui/bindings/TableView';
  import Stage from './Stage.svelte';

  let view = $state.raw<TableView | null>(null);
  void backend.watchTable((latest) => (view = latest));

  /** The page's own fullscreen, since this window may call no command. */
  function toggleFullscreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }
</script>

<svelte:window
  onkeydown={(event) => event.key === 'F11' && toggleFullscreen()}
  ondblclick={toggleFullscreen}
  oncontextmenu={(event) => event.preventDefault()}
/>

<main><Stage {view} /></main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
