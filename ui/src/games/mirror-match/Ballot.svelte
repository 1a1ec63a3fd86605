<!-- One player's part in a vote. -->
<script lang="ts">
  import type { CharacterView, Id, VoteView } from '$ui/protocol';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import Recall from './Recall.svelte';
  import Secret from './Secret.svelte';
  import Votes from './Votes.svelte';
  import { institutionOf, type StepProps } from './game';
  import { ballot } from './prompts';

  interface Props {
    character: CharacterView;
    vote: VoteView;
    you: Id;
    play: StepProps['play'];
  }
  const { character, vote, you, play }: Props = $props();

  const own = $derived(vote.ballots.find(({ voter }) => voter.id === you));
  const speaker = $derived(vote.ballots.find(({ voter }) => voter.id === vote.speaker)?.voter);
</script>

<h1>{ballot(character, vote.question)}</h1>
<div class="stack one">
  <p class="muted">
    {own
      ? 'Think of their whole story. Say your answer aloud, and give no reasons.'
      : 'The others vote on this, and you listen.'}
  </p>
  {#if vote.question === 'impeded'}
    <TraitCard label={institutionOf(character)} poles={character.institution} />
  {:else if character.secret}
    <Secret {character} />
  {/if}
  <div class="row" aria-live="polite">
    {#each own?.choices ?? [] as { label, move } (label)}
      <button class="main grow" onclick={() => play(move)}>{label}</button>
    {:else}
      <p>{speaker ? `${speaker.label} speaks now.` : 'Everyone has spoken.'}</p>
    {/each}
  </div>
  <Recall {character} />
  <Votes {vote} />
</div>

<style>
  .one {
    max-width: 30em;
  }
  button {
    flex: 1;
  }
</style>
