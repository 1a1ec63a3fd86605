<!-- Back in the waking world, with the whole story to draw an ending from. -->
<script lang="ts">
  import Figure from './Figure.svelte';
  import Headline from './Headline.svelte';
  import Line from './Line.svelte';
  import Portrait from './Portrait.svelte';
  import Recap from './Recap.svelte';
  import Skyline from './Skyline.svelte';
  import Spread from './Spread.svelte';
  import { nameOf, type SceneProps } from './slides';

  const { character, scene, headline }: SceneProps = $props();

  const echo = $derived.by(() => {
    const outcome = character.scenes[2].rolls.at(-1)?.outcome;
    const foe = character.institution.high;
    if (outcome === 'win') return `Over there, ${foe} stands firm. How is that felt here?`;
    return outcome === 'loss' ? `Over there, ${foe} has a crack in it. How is that felt here?` : '';
  });
</script>

<Spread>
  {#snippet figure()}
    <Figure frame="window" room={14}>
      {#snippet picture()}<Skyline sun />{/snippet}
      <Portrait {character} eyebrow="One last scene" />
    </Figure>
  {/snippet}
  <Headline
    eyebrow={headline}
    title={scene.title || `How does ${nameOf(character)}’s story end?`}
  />
  <Line label="" text={scene.story || scene.goal || echo} />
  <Recap scenes={character.scenes.slice(0, 3)} />
</Spread>
