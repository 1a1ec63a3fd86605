<!-- A picture that fills the display, as the GM has framed it. -->
<script lang="ts">
  import type { Framing } from '$ui/protocol';
  import Pointer from './Pointer.svelte';
  import { usePictureAddress } from '$ui/lib/contexts/pictures';
  import { place, pointOf } from './geometry';

  const { id, title, framing }: { id: string; title: string; framing: Framing } = $props();
  const pictureAddress = usePictureAddress();

  const room = $state({ width: 0, height: 0 });
  const picture = $state({ width: 0, height: 0 });
  const ready = $derived(picture.width > 0 && room.width > 0);
  const hanging = $derived({ room, picture });
  const whole = $derived(place(hanging, {}));
  const { x, y, width } = $derived(place(hanging, framing));
</script>

<div data-handout bind:clientWidth={room.width} bind:clientHeight={room.height}>
  <h1 class="unseen">{title || 'A picture'}</h1>
  <img
    class={{ ready }}
    src={pictureAddress(id)}
    alt={title}
    draggable="false"
    style:width={ready ? `${whole.width}px` : null}
    style:height={ready ? `${whole.height}px` : null}
    style:transform={ready ? `translate(${x}px, ${y}px) scale(${width / whole.width})` : null}
    bind:naturalWidth={picture.width}
    bind:naturalHeight={picture.height}
  />
  {#if ready && framing.pointer}
    {#key `${framing.pointer.x} ${framing.pointer.y}`}
      <Pointer {...pointOf(hanging, framing, framing.pointer)} />
    {/key}
  {/if}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
  }
  img {
    display: block;
    transform-origin: 0 0;
    visibility: hidden;
  }
  .ready {
    visibility: visible;
  }
</style>
