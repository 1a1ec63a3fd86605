<!-- The GM's window used as the display. Rust sends it only what the players may know. -->
<script lang="ts">
  import type { TableView } from '$ui/protocol';
  import Announcer from '$ui/components/text/Announcer.svelte';
  import Stage from '$ui/display/Stage.svelte';
  import LessonButtons from '$ui/gm/widgets/LessonButtons.svelte';
  import { openLesson } from '$ui/games/lessons';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view }: { view: TableView } = $props();
  const desk = useDesk();
  const commands = useCommands();

  const lesson = $derived(openLesson(view.stage?.lesson));
</script>

<main data-theme={desk.preferences.look.theme} class={{ black: view.blackout && !view.paused }}>
  <Stage
    {view}
    look={desk.preferences.look}
    tick={(id, by) => desk.act({ type: 'tick_clock', id, by })}
  />
  <div class="row wrap">
    {#if lesson}<LessonButtons {lesson} /><span class="grow"></span>{/if}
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
  div {
    justify-content: flex-end;
    padding: 0.2rem 0.5rem;
  }
</style>
