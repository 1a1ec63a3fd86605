<!-- A picture over the whole screen, to be pinched and dragged. -->
<script lang="ts">
  import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';

  const { src, alt, close }: { src: string; alt: string; close: () => void } = $props();

  let zoom: PanzoomObject | undefined;

  function zoomable(picture: HTMLElement): () => void {
    zoom = Panzoom(picture, { contain: 'outside', minScale: 1, maxScale: 12, step: 0.6 });
    return zoom.destroy;
  }
</script>

<dialog aria-label="The picture" onclose={close} {@attach (dialog) => dialog.showModal()}>
  <div class="frame"><img {src} {alt} draggable="false" {@attach zoomable} /></div>
  <div class="row">
    <button class="grow" onclick={close}>Close</button>
    <button aria-label="Zoom out" data-repeats onclick={() => zoom?.zoomOut()}>−</button>
    <button aria-label="Zoom in" data-repeats onclick={() => zoom?.zoomIn()}>+</button>
  </div>
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--ground);
    color: var(--text);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .row {
    padding: 0.4rem 0.5rem max(0.4rem, env(safe-area-inset-bottom));
  }
  [data-repeats] {
    width: 4.5rem;
    font-size: 1.3rem;
  }
</style>
