<!-- The preview, large enough to frame a picture on. -->
<script lang="ts">
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import FramingControls from '$ui/gm/widgets/framing/FramingControls.svelte';
  import Preview from './Preview.svelte';
  import { untrack } from 'svelte';
  import type { Framer } from '$ui/gm/widgets/framing/framer.svelte';
  import { PictureMoves } from '$ui/gm/widgets/framing/pictureMoves';

  const { framer, close }: { framer: Framer; close: () => void } = $props();

  let copy = $state<HTMLElement>();
  const moves = new PictureMoves(
    untrack(() => framer),
    () => copy,
  );
  const listens = (): boolean => !!copy?.closest('dialog')?.contains(document.activeElement);
</script>

<Dialog title="On the display" wide {close}>
  <div class="copy" bind:this={copy}><Preview {framer} {moves} /></div>
  <FramingControls {framer} {moves} {listens}>
    {#if framer.hasPicture}
      <p class="hint grow">
        Click to point, scroll to zoom and drag to pan. The table sees it all.
      </p>
    {/if}
  </FramingControls>
</Dialog>

<style>
  /* As wide as leaves room for the controls in a low window. */
  .copy {
    width: min(100%, (100vh - 12rem) * 16 / 9);
    margin: auto;
  }
  p {
    text-align: end;
  }
</style>
