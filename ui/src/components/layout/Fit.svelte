<!-- Centres its content, and shrinks it only if it would otherwise be cut off. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** With `top`, the content hangs from the top instead. */
  const { children, top = false }: { children: Snippet; top?: boolean } = $props();

  let room = $state(0);
  let needed = $state(0);
  const scale = $derived(needed > room ? room / needed : 1);
</script>

<div class="room" bind:clientHeight={room}>
  <div
    class="content"
    bind:clientHeight={needed}
    style:top={top ? `${(needed * scale) / 2}px` : null}
    style:transform="translateY(-50%) scale({scale})"
  >
    {@render children()}
  </div>
</div>

<style>
  .room {
    position: relative;
    height: 100%;
  }
  .content {
    position: absolute;
    top: 50%;
    width: 100%;
  }
</style>
