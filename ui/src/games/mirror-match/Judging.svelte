<!-- A judge picks their two dice. -->
<script lang="ts">
  import type { CharacterView, Die, Id, JudgingView, MirrorMatchView } from '$ui/protocol';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import Secret from './Secret.svelte';
  import { AXIS } from '$ui/components/cards/axis';
  import { expandKeys } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import {
    characterOf,
    GM_DIE,
    institutionOf,
    nameOf,
    PLAYER_DIE,
    sceneOf,
    type StepProps,
  } from './game';
  import { keys } from './keys';
  import { EMPTIED } from './prompts';

  interface Props {
    game: MirrorMatchView;
    active: CharacterView;
    judging: JudgingView;
    you: Id;
    play: StepProps['play'];
  }
  const { game, active, judging, you, play }: Props = $props();

  let player = $state<Die | null>(null);
  let gm = $state<Die | null>(null);

  const name = $derived(nameOf(active));
  const secret = $derived(characterOf(game, judging.secret));
  const institution = $derived(characterOf(game, judging.institution));
  const escalated = $derived(game.act && sceneOf(active, game.act).rolls.length > 0);

  // The first key picks the player die and the second the GM die. A third starts again.
  bindKey(keys.judgeDie, ({ index }) => {
    const die = AXIS[index] ?? null;
    [player, gm] = player && !gm ? [player, die] : [die, null];
  });
  const dieKeys = expandKeys(keys.judgeDie);
</script>

<h1>Judge {active.player.label}’s scene</h1>
{#if game.cup?.emptied}<p class="warning">{EMPTIED}</p>{/if}
<p class="muted">
  {escalated ? 'Count only what has happened since the tie.' : ''} Touch a die on each card: d4 is not
  at all, and d10 is through and through.
  <span class="with-keys">
    Or type {dieKeys.slice(0, -1).join(', ')} or {dieKeys.at(-1)} for each.
  </span>
  {game.cup?.lone ? 'You are the only judge, so the roll will show your dice.' : ''}
</p>
<div class="columns">
  {#if secret}
    <div class="stack tight">
      <p>How far does this fit what {name} did?</p>
      <Secret
        character={secret}
        picking={{
          label: 'Player die',
          picked: player,
          look: PLAYER_DIE,
          pick: (die) => (player = die),
        }}
      />
    </div>
  {/if}
  {#if institution}
    <div class="stack tight">
      <p>How far does this fit what {name} was up against?</p>
      <TraitCard
        label={institutionOf(institution)}
        poles={institution.institution}
        picking={{ label: 'GM die', picked: gm, look: GM_DIE, pick: (die) => (gm = die) }}
      />
    </div>
  {/if}
</div>
<ActionBar>
  <MainButton
    label="Put them in the cup"
    blocked={player && gm ? null : 'Pick two dice.'}
    go={() => player && gm && play({ type: 'add_dice', judge: you, player, gm })}
  />
</ActionBar>

<style>
  .stack {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
  }
</style>
