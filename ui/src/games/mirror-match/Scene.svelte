<!-- One of a character's two scenes, their interlude or their ending. -->
<script lang="ts">
  import type { Act } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import Heading from '$ui/components/controls/Heading.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Cup from './Cup.svelte';
  import Echoes from './Echoes.svelte';
  import Explained from './Explained.svelte';
  import Guide from './Guide.svelte';
  import InterludeRoll from './InterludeRoll.svelte';
  import NextButton from './NextButton.svelte';
  import Prep from './Prep.svelte';
  import Roll from './Roll.svelte';
  import Secret from './Secret.svelte';
  import { FRAMING_EXAMPLE } from './advice';
  import { institutionOf, nameOf, sceneOf, type TurnProps } from './game';
  import { ACTS, conflict, escalation, framing } from './prompts';

  const { character, act, ...step }: TurnProps & { act: Act } = $props();
  const { game, play } = $derived(step);

  const { id: player, label: name } = $derived(character.player);
  const scene = $derived(sceneOf(character, act));
  const heading = $derived(`${name}’s ${ACTS[act].toLowerCase()}`);
  const playedAs = $derived(character.name && ` · ${character.name}`);
  const roll = $derived(scene.rolls.at(-1));
  const rolling = $derived(game.next?.move.type === 'roll');

  const writePart = (part: 'title' | 'goal' | 'story') => (text: string, typing: string) =>
    play({ type: 'word_scene', player, act, [part]: text }, typing);

  const prompt = $derived.by(() => {
    if (game.cup?.called) return conflict(character, true);
    if (roll?.outcome === 'tie') return { say: escalation(act) };
    if (roll) return { say: 'Tell together how that comes about, and end the scene.' };
    return game.cup ? conflict(character, false) : framing(character, act);
  });
  const continues = $derived(act === 'second' && character.scenes[0].progress === 'played');
  const reminder = $derived.by(() => {
    const { dream, scenes } = character;
    const { title, rolls, story } = scenes[0];
    if (continues) return [title, rolls.at(-1)?.says, story];
    if (act === 'interlude') return [dream.mirror_self, dream.triumph];
    return [dream.despised, dream.grind];
  });
</script>

{#if scene.progress === 'waiting'}
  <header aria-live="polite">
    <p class="eyebrow">Up next{playedAs}</p>
    <h1 class="clamp">{heading}</h1>
  </header>
{:else}
  <header data-fields>
    <p class="eyebrow" aria-live="polite">{scene.title ? heading : 'Playing now'}{playedAs}</p>
    <Heading
      label="The scene’s title"
      unnamed={heading}
      value={scene.title}
      commit={writePart('title')}
    />
    {#if act === 'first' || act === 'second'}
      <div class="muted">
        <Field
          bare
          label="The goal"
          placeholder="Optional, and public: what {nameOf(character)} is after, and a title above"
          value={scene.goal}
          commit={writePart('goal')}
        />
      </div>
    {/if}
  </header>
{/if}
<Guide {prompt} />
{#if !roll && !game.cup && reminder.some(Boolean)}
  <p class="hint clamp" dir="auto">
    {continues ? 'Last time' : 'From the dream'}: {reminder.filter(Boolean).join(' · ')}
  </p>
{/if}
<Echoes {game} {player} />

<div class="halves cards">
  <TraitCard label={institutionOf(character)} poles={character.institution} />
  <Secret {character} />
  <div><Prep {character} {scene} {play} inHand /></div>
</div>

{#if roll}
  <div class="panel" aria-live="polite">
    {#key scene.rolls.length}<Roll {roll} />{/key}
  </div>
{/if}
{#if game.cup}
  <Cup {...step} cup={game.cup} />
{:else if rolling}
  <InterludeRoll {...step} {character} />
{:else}
  {#if scene.progress === 'waiting'}
    <Explained advice={FRAMING_EXAMPLE} />
  {:else}
    <Field
      rows={2}
      label="What happened"
      placeholder="What happened, if you want it kept. The table can read this."
      value={scene.story}
      commit={writePart('story')}
    />
  {/if}
  <ActionBar><NextButton {...step} /></ActionBar>
{/if}

<style>
  header > div {
    margin-left: -0.4rem;
  }
  .cards > div {
    grid-column: 1 / -1;
  }
</style>
