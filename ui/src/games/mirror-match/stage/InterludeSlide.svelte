<!-- The mirror-world: the dice that the votes have made, and what they do to the threat. -->
<script lang="ts">
  import Die from '$ui/components/dice/Die.svelte';
  import Crack from './Crack.svelte';
  import Figure from './Figure.svelte';
  import Headline from './Headline.svelte';
  import Line from './Line.svelte';
  import Portrait from './Portrait.svelte';
  import Result from './Result.svelte';
  import Spread from './Spread.svelte';
  import { percent } from '$ui/lib/text/percent';
  import { GM_DIE, PLAYER_DIE, type SceneProps } from './slides';

  const { character, scene, headline }: SceneProps = $props();

  const { mirror, impeded, same, institution, dream } = $derived(character);
  const roll = $derived(scene.rolls.at(-1));
  const why = $derived(
    mirror && impeded && same
      ? `${impeded.ayes} said impeded, so the dice are ${mirror.die}s.\n` +
          `${same.ayes} said same, so there ${mirror.count === 1 ? 'is' : 'are'} ` +
          `1 + ${same.ayes} = ${mirror.count}.`
      : '',
  );
</script>

<Spread>
  {#snippet figure()}
    <Figure frame="mirror" room={19}>
      {#snippet picture()}{#if roll?.outcome === 'loss'}<Crack />{/if}{/snippet}
      <Portrait
        {character}
        eyebrow="In the mirror"
        about={dream.mirror_self}
        credit="{mirror?.played_by?.label ?? 'Another player'} plays the mirror-self"
      />
    </Figure>
  {/snippet}
  {#if roll}
    <Result {scene} {roll} {headline} {mirror} />
    <Line
      text={roll.outcome === 'tie' ? 'Something cuts in. Play on, then roll the same dice.' : why}
    />
  {:else}
    <Headline eyebrow={headline} title={scene.title || `A threat to ${institution.high}`} />
    <Line label="At stake" text={scene.goal} />
    <Line label="" text={scene.story} />
    {#if mirror}
      <div class="row wrap dice">
        {#each { length: mirror.count }, place (place)}
          <Die die={mirror.die} {...PLAYER_DIE} size="var(--die)" />
        {/each}
        <span class="muted">against</span>
        <Die die={mirror.against} {...GM_DIE} size="var(--die)" />
      </div>
      <Line text={`${why}\nThe chance of crushing the threat is ${percent(mirror.odds.win)}.`} />
    {/if}
  {/if}
</Spread>

<style>
  .dice {
    --die: calc(3.1em + 0.9em * var(--grand));
    justify-content: var(--justify, start);
  }
  .muted {
    margin-inline: 0.5em;
    font-size: calc(1em + 0.3em * var(--grand));
  }
</style>
