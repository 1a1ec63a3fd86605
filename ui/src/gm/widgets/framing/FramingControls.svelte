<!-- The buttons and keys that frame a picture and turn pages. With neither to frame, it is empty. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import PageButtons from './PageButtons.svelte';
  import type { Snippet } from 'svelte';
  import { ZOOM } from '$ui/display/handout/geometry';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { FRAMING_KEYS as KEYS } from '$ui/lib/keys/registry';
  import type { Framer } from './framer.svelte';
  import type { PictureMoves } from './pictureMoves';

  interface Props {
    framer: Framer;
    moves: PictureMoves;
    /** Whether the keys are for these controls now. */
    listens: () => boolean;
    /** More controls, for the end of the row. */
    children?: Snippet;
  }
  const { framer, moves, listens, children }: Props = $props();

  const { hasPicture, pagers } = $derived(framer);
  const { zoom = ZOOM.least, pointer } = $derived(framer.framing);
  const paged = $derived((['page', 'clock_page'] as const).find((it) => pagers[it].pages > 1));

  const onPicture = (): boolean => hasPicture && listens();
  const DIRECTIONS = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ] as const;
  bindKey(KEYS.zoomIn, () => moves.zoom(1), onPicture);
  bindKey(KEYS.zoomOut, () => moves.zoom(-1), onPicture);
  bindKey(KEYS.whole, () => moves.showWhole(), onPicture);
  bindKey(KEYS.point, () => moves.togglePointer(), onPicture);
  bindKey(
    KEYS.pan,
    ({ index }) => {
      const [across, down] = DIRECTIONS[index] ?? [0, 0];
      moves.look(across, down);
    },
    onPicture,
  );
  bindKey(
    KEYS.turn,
    ({ index }) => paged && framer.turn(paged, index === 0 ? -1 : 1),
    () => paged && listens(),
  );
</script>

{#if hasPicture || paged}
  <div class="row wrap controls" role="group" aria-label="Framing">
    {#if hasPicture}
      <div class="row zoom">
        <button
          class="icon"
          data-repeats
          aria-label="Zoom out"
          aria-disabled={zoom === ZOOM.least}
          title="Zoom out ({keyHint(KEYS.zoomOut)})"
          onclick={() => moves.zoom(-1)}
        >
          <ZoomOut size={16} />
        </button>
        <button
          class="quiet small percent"
          aria-label="{zoom}%: show the whole picture"
          title="{KEYS.whole.name} ({keyHint(KEYS.whole)})"
          onclick={() => moves.showWhole()}
        >
          {zoom}%
        </button>
        <button
          class="icon"
          data-repeats
          aria-label="Zoom in"
          aria-disabled={zoom === ZOOM.most}
          title="Zoom in ({keyHint(KEYS.zoomIn)})"
          onclick={() => moves.zoom(1)}
        >
          <ZoomIn size={16} />
        </button>
      </div>
      <button
        class="icon"
        aria-label="Point"
        aria-pressed={!!pointer}
        title="{pointer ? 'Stop pointing' : 'Point, or click the picture'} ({keyHint(KEYS.point)})"
        onclick={() => moves.togglePointer()}
      >
        <Crosshair size={16} />
      </button>
    {/if}
    <PageButtons {framer} which="page" />
    <PageButtons {framer} which="clock_page" />
    {@render children?.()}
  </div>
{/if}

<style>
  .controls {
    gap: 0.25rem 0.4rem;
  }
  .zoom {
    gap: 0;
  }
  button.percent {
    width: 3.2rem;
    padding: 0;
  }
  .controls :global([aria-pressed='true']) {
    border-color: var(--text);
    background: var(--text);
    color: var(--ground);
  }
</style>
