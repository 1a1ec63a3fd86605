<!-- The GM's window used as the display. Rust sends it only what the players may know. -->
<script lang="ts">
  import type { TableView } from '$ui/protocol';
  import Announcer from '$ui/components/text/Announcer.svelte';
  import Stage from '$ui/display/Stage.svelte';
  import LessonButtons from '$ui/gm/widgets/LessonButtons.svelte';
  import FramingControls from '$ui/gm/widgets/framing/FramingControls.svelte';
  import PictureSurface from '$ui/gm/widgets/framing/PictureSurface.svelte';
  import { openLesson } from '$ui/games/lessons';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { Framer } from '$ui/gm/widgets/framing/framer.svelte';
  import { PictureMoves } from '$ui/gm/widgets/framing/pictureMoves';

  const { view }: { view: TableView } = $props();
  const desk = useDesk();
  const commands = useCommands();

  const lesson = $derived(openLesson(view.stage?.lesson));
  let stage = $state<HTMLElement>();
  const framer = new Framer(() => view);
  const moves = new PictureMoves(framer, () => stage);
</script>

<main data-theme={desk.preferences.look.theme} class={{ black: view.blackout && !view.paused }}>
  <div class="screen" bind:this={stage}>
    <Stage
      view={framer.view}
      look={desk.preferences.look}
      pagers={framer.pagers}
      tick={(id, by) => desk.act({ type: 'tick_clock', id, by })}
    />
    {#if framer.hasPicture}<PictureSurface {moves} framing={framer.framing} />{/if}
  </div>
  <div class="row wrap">
    {#if lesson}<LessonButtons {lesson} />{/if}
    <FramingControls {framer} {moves} listens={() => !document.querySelector('dialog[open]')} />
    <span class="grow"></span>
    {#each ['pause', 'blackout', 'table_mode'] as const as id (id)}
      {const { name, hint } = $derived(commands.get(id))}
      <button class="quiet small" onclick={() => commands.perform(id)}>
        {name}<kbd>{hint}</kbd>
      </button>
    {/each}
  </div>
  <Announcer lines={view.journal.map(({ text }) => text)} />
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    height: 100%;
    background: var(--deep);
  }
  .black {
    --muted: #8c8c8c;
    --text: white;
    --raised: #222;
    background: black;
  }
  .screen {
    position: relative;
  }
  .row {
    justify-content: flex-end;
    padding: 0.2rem 0.5rem;
  }
</style>
