<!-- The preview of the display, beside the controls that choose, open and frame it. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import FramingControls from '$ui/gm/widgets/framing/FramingControls.svelte';
  import DisplayButtons from './DisplayButtons.svelte';
  import LargePreview from './LargePreview.svelte';
  import Preview from './Preview.svelte';
  import SceneHandouts from './SceneHandouts.svelte';
  import TakeBack from './TakeBack.svelte';
  import { untrack } from 'svelte';
  import { followPages } from '$ui/display/pageChannel.svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { showingName } from '$ui/gm/commands/showings';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { Framer } from '$ui/gm/widgets/framing/framer.svelte';
  import { PictureMoves } from '$ui/gm/widgets/framing/pictureMoves';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS } from '$ui/lib/keys/registry';

  const desk = useDesk();
  const { perform } = useCommands();

  // The last campaign's views stay while the screen is being taken down.
  let last = untrack(() => desk.view) as Extract<typeof desk.view, { screen: 'campaign' }>;
  const { view, display } = $derived(desk.view?.screen === 'campaign' ? (last = desk.view) : last);

  const STATES = { closed: 'Closed', window: 'Live', fullscreen: 'Live', waiting: 'Unplugged' };
  const DETAILS = { closed: '', window: 'Window', fullscreen: 'Fullscreen', waiting: '' };
  const mode = $derived(desk.display.state);
  const showing = $derived(
    display.invitation ? 'The joining code' : showingName(view, view.showing),
  );

  let panel = $state<HTMLElement>();
  let large = $state(false);
  const framer = new Framer(() => display);
  const moves = new PictureMoves(framer, () => panel);
  followPages(framer.pagers);
</script>

<section class="stack tight" aria-label="The display" bind:this={panel}>
  <div class="row wrap">
    <div class="copy"><Preview {framer} {moves} /></div>
    <div class="row wrap beside">
      <div class="row state">
        <h2 class="eyebrow">Display</h2>
        <span class={['eyebrow', { live: STATES[mode] === 'Live' }]} role="status">
          {STATES[mode]}{#if DETAILS[mode]}<span class="unseen">&nbsp;· {DETAILS[mode]}</span>{/if}
        </span>
      </div>
      <div class="row covers">
        <button
          class="small"
          aria-pressed={view.blackout}
          title="Blackout ({keyHint(COMMANDS.blackout)})"
          onclick={() => perform('blackout')}
        >
          Blackout
        </button>
        <button
          class="small"
          aria-label="Pause card"
          aria-pressed={view.paused}
          title="Pause card ({keyHint(COMMANDS.pause)})"
          onclick={() => perform('pause')}
        >
          Pause
        </button>
      </div>
      <button
        class="small"
        aria-label="Showing {showing}"
        title="{showing}. Choose what the display shows"
        onclick={() => perform('choose_showing')}
      >
        <bdi class="grow one-line" data-secret={view.showing.type === 'group' || null}>
          {showing}
        </bdi>
        <kbd data-key={keyHint(COMMANDS.choose_showing)}></kbd>
      </button>
    </div>
  </div>
  <DisplayButtons><TakeBack shown={view.last_shown} /></DisplayButtons>
  <div class="row wrap framing">
    <SceneHandouts {view} {display} />
    <FramingControls {framer} {moves} listens={() => !!panel?.contains(document.activeElement)}>
      <button
        class="icon enlarge"
        aria-label="Enlarge the preview"
        title="Enlarge the preview"
        onclick={() => (large = true)}
      >
        <Maximize size={14} />
      </button>
    </FramingControls>
  </div>
</section>
{#if large}<LargePreview {framer} close={() => (large = false)} />{/if}

<style>
  section {
    flex: none;
  }
  /* In a narrow column the controls go under the preview. */
  .copy {
    flex: 3 1 9.5rem;
  }
  .beside {
    flex: 1 1 8.6rem;
  }
  .beside > button {
    width: 100%;
  }
  .covers {
    flex: 1 0 auto;
  }
  .beside,
  .covers {
    gap: 0.25rem;
  }
  .state {
    flex: 9 1 6.6rem;
    gap: 0.4rem;
  }
  .eyebrow {
    letter-spacing: 0.05em;
    white-space: nowrap;
  }
  .live {
    color: var(--moss);
  }
  bdi {
    text-align: start;
  }
  .covers button {
    flex: auto;
    padding-inline: 0.3rem;
  }
  .covers [aria-pressed='true'] {
    border-color: var(--text);
    background: var(--text);
    color: var(--ground);
  }
  .framing {
    gap: 0.25rem 0.4rem;
  }
  .framing > :global([role='group']) {
    flex: auto;
  }
  .enlarge {
    margin-left: auto;
  }
</style>
