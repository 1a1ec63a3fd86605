<!-- The display as a page of its own. -->
<script lang="ts">
  import Stage from './Stage.svelte';
  import type { ComponentProps } from 'svelte';
  import { bindKey, provideKeyboard } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  const stage: ComponentProps<typeof Stage> = $props();

  /** Uses the browser's fullscreen, because the display is not allowed to call Rust's commands. */
  function toggleFullscreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }

  provideKeyboard();
  bindKey(KEYS.fullscreen, toggleFullscreen);

  let pointing = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onpointermove(): void {
    pointing = true;
    clearTimeout(timer);
    timer = setTimeout(() => (pointing = false), 2000);
  }
</script>

<svelte:window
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
