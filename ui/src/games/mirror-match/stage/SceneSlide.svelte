<!-- The waking world: a scene as it is framed and played, and how its roll came out. -->
<script lang="ts">
  import Figure from './Figure.svelte';
  import Headline from './Headline.svelte';
  import Line from './Line.svelte';
  import Portrait from './Portrait.svelte';
  import Recap from './Recap.svelte';
  import Result from './Result.svelte';
  import Skyline from './Skyline.svelte';
  import Spread from './Spread.svelte';
  import { nameOf, type SceneProps } from './slides';

  const { character, scene, headline }: SceneProps = $props();

  const AIMS = { win: 'Achieved', tie: 'Still at stake', loss: 'Out of reach' };
  const roll = $derived(scene.rolls.at(-1));
  const name = $derived(nameOf(character));
  const untitled = $derived(
    scene.act === 'first' ? `An ordinary day for ${name}` : `${name}’s story goes on`,
  );
</script>

<Spread>
  {#snippet figure()}
    <Figure frame="window">
      {#snippet picture()}<Skyline />{/snippet}
      <Portrait {character} eyebrow="In the waking world" about={character.dream.grind} />
    </Figure>
  {/snippet}
  {#if roll}
    <Result {scene} {roll} {headline} />
    <Line label={AIMS[roll.outcome]} text={scene.goal} />
    {#if roll.outcome === 'tie'}
      <Line text="Something cuts in. Play on, and only what follows will be judged." />
    {/if}
  {:else}
    <Headline eyebrow={headline} title={scene.title || untitled} />
    <Line label="At stake" text={scene.goal} />
    <Line label="" text={scene.story} />
    {#if !scene.story}
      {#if scene.act === 'second'}<Recap scenes={character.scenes.slice(0, 1)} />{/if}
      <Line
        text="Everyone else: watch how {name} goes about it, and keep the SECRET you hold in mind."
      />
    {/if}
  {/if}
</Spread>
