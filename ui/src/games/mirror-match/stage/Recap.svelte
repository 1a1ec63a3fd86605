<!-- How a character's scenes came out. -->
<script lang="ts">
  import type { SceneView } from '$ui/protocol';
  import { caption, verdictOf } from './slides';

  const { scenes }: { scenes: SceneView[] } = $props();

  const NAMES = {
    first: 'First scene',
    second: 'Second scene',
    interlude: 'In the mirror',
    ending: 'Ending',
  };
</script>

<ul>
  {#each scenes as scene (scene.act)}
    {const outcome = $derived(scene.progress === 'played' && scene.rolls.at(-1)?.outcome)}
    <li class={[outcome, scene.act]}>
      <p dir="auto">
        <span class="muted">{caption(scene.title) || NAMES[scene.act]}:</span>
        <b class="serif">{outcome ? verdictOf(scene, outcome) : 'Not played'}</b>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    justify-content: var(--justify, start);
    gap: 0.3em;
    font-size: calc(1em + 0.25em * var(--grand));
    text-align: start;
  }
  li {
    padding-left: 0.6em;
    border-left: 0.25em solid var(--edge);
    line-height: 1.3;
  }
  .win {
    border-color: var(--player-die);
  }
  .interlude {
    border-left: 0.25em double var(--glass-rim);
  }
</style>
