<!-- The display as a page of its own. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Stage from './Stage.svelte';

  const stage: ComponentProps<typeof Stage> = $props();

  /** The page's own fullscreen, since a display may call no command. */
  function toggleFullscreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }

  let pointing = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onpointermove(): void {
    pointing = true;
    clearTimeout(timer);
    timer = setTimeout(() => (pointing = false), 2000);
  }
</script>

<svelte:window
  onkeydown={(event) => event.key === 'F11' && toggleFullscreen()}
  ondblclick={toggleFullscreen}
  oncontextmenu={(event) => event.preventDefault()}
  {onpointermove}
/>

<main style:cursor={pointing ? null : 'none'}><Stage {...stage} /></main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
