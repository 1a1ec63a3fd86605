<!-- The whole display. It fills its parent, and 1em is a fortieth of its height. -->
<script lang="ts">
  import type { Id, Look, TableView } from '$ui/protocol';
  import PauseCard from '$ui/components/players/PauseCard.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import ClueOverlay from './ClueOverlay.svelte';
  import DisplayContent from './DisplayContent.svelte';
  import InvitationSlide from './InvitationSlide.svelte';
  import TrayOverlay from './TrayOverlay.svelte';
  import { onDestroy, untrack } from 'svelte';
  import { usePictureAddress } from '$ui/lib/contexts/pictures';
  import { inPreview } from '$ui/lib/contexts/preview';
  import { provideSoundCues } from '$ui/lib/contexts/soundCues';
  import { provideUpright } from '$ui/lib/contexts/upright';
  import { contentOf, subjectOf } from './content';
  import { makePagers, type Pagers } from './pagers';
  import { SoundPlayer } from './sound';

  interface Props {
    view: TableView | null;
    look: Look;
    /** For a streaming overlay: nothing is drawn behind, and a blackout is empty. */
    clear?: boolean;
    /** For controls that show and turn the pages. Without them, the display has its own. */
    pagers?: Pagers;
    tick?: (id: Id, by: number) => void;
  }
  const { view, look, clear = false, pagers: given, tick }: Props = $props();
  const pictureAddress = usePictureAddress();

  const pagers = untrack(() => given) ?? makePagers(() => view);
  let width = $state(0);
  let height = $state(0);
  const content = $derived(contentOf(view));
  const unit = $derived(height / 40);
  const upright = $derived(width < height);
  provideUpright(() => upright);
  const black = $derived(!!view?.blackout && !view.paused);

  // No sound plays in the first second, while the dice already on the table are being drawn.
  const [silent, opened] = [inPreview(), performance.now()];
  const player = new SoundPlayer();
  onDestroy(() => player.close());
  provideSoundCues((cue) => {
    if (look.sound && !silent && performance.now() - opened > 1000) player.play(cue);
  });
</script>

<div
  class={['stage', { black, clear }]}
  data-theme={look.theme}
  data-upright={upright || null}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:font-size="{unit}px"
  style:--smallest="{unit}px"
>
  {#if view?.backdrop && !black && !content.handout && !clear && look.theme !== 'contrast'}
    <img src={pictureAddress(view.backdrop)} alt="" />
  {/if}
  <div class="safe" style:inset="{look.margin}%">
    {#if black}
      <h1 class="unseen">Blackout</h1>
    {:else if view?.paused}
      <h1 class="unseen">Paused</h1>
      <Fit><div class="pause"><PauseCard boundaries={view.boundaries} /></div></Fit>
    {:else if view?.invitation && !clear}
      {#if unit > 0}<InvitationSlide invitation={view.invitation} />{/if}
    {:else if unit > 0}
      <DisplayContent {content} {unit} {pagers} {tick} />
      {#if view}
        <!-- A new clue gives way to the next thing that the GM puts on the display. -->
        {#key subjectOf(view)}<ClueOverlay clues={view.clues ?? []} />{/key}
        <TrayOverlay roll={view.tray} />
      {/if}
    {/if}
  </div>
</div>

<style>
  .stage {
    --eyebrow: 1em;
    position: relative;
    height: 100%;
    overflow: hidden;
    background: radial-gradient(ellipse at center, var(--panel), var(--deep) 80%);
    color: var(--text);
  }
  .black {
    background: black;
  }
  .clear {
    --tint: 0;
    background: none;
    text-shadow: 0 0 0.25em var(--deep);
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    /* The backdrop is faint enough that text can be read over any picture. */
    opacity: 0.24;
  }
  .safe {
    position: absolute;
    container-type: size;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    padding: 1.4em min(2em, 4%);
  }
  .pause {
    font-size: 1.4em;
  }
</style>
