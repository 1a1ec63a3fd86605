<script lang="ts">
  import type { VoteView } from '$ui/protocol';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Guide from './Guide.svelte';
  import CupMode from './CupMode.svelte';
  import NextButton from './NextButton.svelte';
  import PassButton from './PassButton.svelte';
  import Recall from './Recall.svelte';
  import Secret from './Secret.svelte';
  import Total from './Total.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';
  import { institutionOf, type TurnProps } from './game';
  import { keys } from './keys';
  import { ballot, PASSING_THE_CARD, VOTING } from './prompts';

  const { character, vote, ...step }: TurnProps & { vote: VoteView } = $props();
  const { game, play } = $derived(step);

  const question = $derived(vote.question);
  const aside = $derived(question === 'same' && game.settings.real_cup ? PASSING_THE_CARD : '');

  /** The Enter after a Y or N belongs to that vote, and moves on only if it was the last. */
  let justVoted = false;
  bindKey(
    KEYS.mainAction,
    () => (justVoted = false),
    () => justVoted && vote.speaker,
  );
  bindKey(keys.vote, ({ index }) => {
    justVoted = true;
    const choice = vote.ballots.find(({ voter }) => voter.id === vote.speaker)?.choices[index];
    if (choice) void play(choice.move);
  });
  bindKey(keys.voteTotal, ({ index: ayes }) =>
    play({ type: 'count_votes', player: character.player.id, question, ayes }),
  );
</script>

<header aria-live="polite">
  <p class="eyebrow">
    {question === 'impeded' ? 'First' : 'Second'} vote on {character.player.label}
  </p>
  <h1 class="clamp">{ballot(character, question)}</h1>
</header>
<Guide prompt={{ ...VOTING[question], aside }} />
<Recall {character} />
<div class="vote">
  <div class="stack tight">
    {#if question === 'impeded'}
      <TraitCard label={institutionOf(character)} poles={character.institution} />
    {:else}
      <Secret {character} />
    {/if}
    <CupMode {...step} real="Real cards" />
    <PassButton {...step} />
  </div>
  <ul class="panel stack tight">
    {#each vote.ballots as { voter, aye, choices } (voter.id)}
      {const speaking = $derived(voter.id === vote.speaker)}
      <li class="row" aria-label="{voter.label}’s vote" aria-current={speaking}>
        <span class="grow"><PlayerName player={voter} /></span>
        {#each choices as { label, move }, place (label)}
          <button class="small" aria-pressed={aye === (place === 0)} onclick={() => play(move)}>
            {label}<kbd class={{ idle: !speaking }}>{keyHint(keys.vote, place)}</kbd>
          </button>
        {/each}
      </li>
    {/each}
    <li class="total"><Total {character} {question} {play} /></li>
  </ul>
</div>
<ActionBar><NextButton {...step} /></ActionBar>

<style>
  .vote {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: start;
    gap: 0.9rem;
  }
  [aria-current='true'] .grow {
    font-weight: 700;
  }
  .idle {
    visibility: hidden;
  }
  [aria-pressed='true'],
  [aria-pressed='true']:hover {
    border-color: var(--text);
    background: var(--text);
    color: var(--ground);
  }
  .total {
    margin-top: 0.2rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
</style>
