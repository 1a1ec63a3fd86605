<!-- One character's dream, scenes and votes, for the GM to read, correct or prepare. -->
<script lang="ts">
  import type { Progress } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Dream from './Dream.svelte';
  import Handovers from './Handovers.svelte';
  import Prep from './Prep.svelte';
  import Total from './Total.svelte';
  import { scrollToTop } from '$ui/lib/browser/scroll';
  import type { TurnProps } from './game';
  import { ACTS } from './prompts';

  const { close, ...turn }: TurnProps & { close: () => void } = $props();
  const { game, character, play, pass } = $derived(turn);

  const { id: player, label: name } = $derived(character.player);
  const isPlaying = $derived(game.phase !== 'setting_up' && game.phase !== 'over');
  const PRESENCES = { present: 'At the table', absent: 'Away', left: 'Has left' };
  const UNPLAYED: Partial<Record<Progress, string>> = {
    waiting: 'Not played yet.',
    skipped: 'Skipped, to shorten the evening.',
  };
  const PARTS = [
    ['title', 'Title'],
    ['goal', 'Goal'],
    ['story', 'What happened'],
  ] as const;
</script>

<header class="row wrap" {@attach scrollToTop}>
  <div class="grow">
    <p class="eyebrow">{PRESENCES[character.presence]}</p>
    <h1 class="clamp">{name}’s story</h1>
  </div>
  {#if isPlaying && character.presence === 'present'}
    <button title="So that they can read their card again" onclick={() => pass(player)}>
      Pass to {name}
    </button>
  {/if}
  {#each character.comings as { label, move, blocked } (label)}
    <button aria-disabled={!!blocked} title={blocked} onclick={() => play(move)}>{label}</button>
  {/each}
</header>
<Handovers {game} />
<Dream {...turn} />
{#each character.scenes as scene (scene.act)}
  {const act = $derived(scene.act)}
  {#if act === 'interlude' && character.impeded}
    <section class="panel stack tight" aria-label="Votes">
      <h2>Votes</h2>
      <Total {character} question="impeded" {play} />
      <Total {character} question="same" {play} />
    </section>
  {/if}
  <section class="panel stack tight" aria-label={ACTS[act]} data-fields>
    <h2>{ACTS[act]}</h2>
    <p class="hint">
      {UNPLAYED[scene.progress] ?? scene.rolls.map(({ says }) => says).join('. ')}
    </p>
    {#each scene.progress === 'waiting' ? [] : PARTS as [part, label] (part)}
      <Field
        {label}
        rows={part === 'story' ? 2 : undefined}
        placeholder={label}
        value={scene[part]}
        commit={(text, typing) => play({ type: 'word_scene', player, act, [part]: text }, typing)}
      />
    {/each}
    <Prep {character} {scene} {play} />
  </section>
{/each}
<ActionBar><MainButton label="Back to the game" go={close} /></ActionBar>
