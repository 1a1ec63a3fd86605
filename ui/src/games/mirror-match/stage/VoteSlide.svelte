<!-- Either vote on a character. Votes are spoken aloud, so each is public. -->
<script lang="ts">
  import type { VoteView } from '$ui/protocol';
  import Figure from './Figure.svelte';
  import Headline from './Headline.svelte';
  import InstitutionCard from './InstitutionCard.svelte';
  import Line from './Line.svelte';
  import Recap from './Recap.svelte';
  import Spread from './Spread.svelte';
  import Temple from './Temple.svelte';
  import Twins from './Twins.svelte';
  import { nameOf, type SlideProps } from './slides';

  const { character, vote, headline }: SlideProps & { vote: VoteView } = $props();

  const WORDS = {
    impeded: {
      answers: ['not impeded', 'impeded'],
      effect: 'Each “impeded” shrinks the mirror-self’s dice.',
    },
    same: {
      answers: ['opposite', 'same'],
      effect: 'One word, and no reasons. Each “same” gives the mirror-self another die.',
    },
  };
  const { question, ballots, speaker, total } = $derived(vote);
  const { answers, effect } = $derived(WORDS[question]);
  const name = $derived(nameOf(character));
  const asked = $derived(
    question === 'impeded'
      ? `Has ${name} impeded ${character.institution.high}?`
      : `Is ${name} the same as their mirror-self, or the opposite?`,
  );
  const ayes = $derived(character[question]?.ayes ?? 0);
  const counted = $derived(total !== null || speaker === null);
  const broken = $derived(ballots.map(({ aye }, place) => (total === null ? !!aye : place < ayes)));
</script>

<Spread>
  {#snippet figure()}
    <Figure room={8.5}>
      {#snippet picture()}
        {#if question === 'impeded'}<Temple {broken} />{:else}<Twins />{/if}
      {/snippet}
      {#if question === 'impeded'}
        <InstitutionCard poles={character.institution} />
      {:else}
        <div class="card card-back">
          <p class="eyebrow">{name}’s SECRET</p>
          <p class="serif">Read it in silence, and pass it on</p>
        </div>
      {/if}
    </Figure>
  {/snippet}
  {#if counted}
    <Headline eyebrow={asked} title="{ayes} of {ballots.length} say {question}" size={5.4} />
  {:else}
    <Headline eyebrow={headline} title={asked} size={3.9} />
    <div class="spare"><Recap scenes={character.scenes.slice(0, 2)} /></div>
  {/if}
  {#if total === null}
    <ul class="ballots">
      {#each ballots as { voter, aye } (voter.id)}
        <li class={{ aye, no: aye === false, speaker: voter.id === speaker }}>
          <p dir="auto">{voter.label}</p>
          <p class="serif">
            {aye === null ? (voter.id === speaker ? 'your turn' : '…') : answers[Number(aye)]}
          </p>
        </li>
      {/each}
    </ul>
  {/if}
  <Line text={effect} />
</Spread>

<style>
  .card {
    padding-block: calc(0.3em + 0.8em * var(--grand));
  }
  .card .eyebrow {
    letter-spacing: 0;
    text-transform: none;
  }
  .card .serif {
    font-size: calc(1em + 0.2em * var(--grand));
    text-wrap: balance;
  }
  .ballots {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    text-align: center;
  }
  li {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    flex: 1 1 6.6em;
    min-width: min-content;
    gap: 0.2em;
    padding: calc(0.1em + 0.5em * var(--grand)) 0.3em;
    border: 0.08em dashed var(--edge);
    border-radius: 0.6em;
    color: var(--muted);
    line-height: 1.15;
  }
  li .serif {
    font-size: calc(1em + 0.3em * var(--grand));
  }
  .speaker {
    border-color: var(--tone);
    color: var(--text);
  }
  .no {
    border: 0.08em solid var(--text);
    color: var(--text);
  }
  .aye {
    border: 0.08em solid var(--tone);
    background: var(--tone);
    color: var(--on-colour);
  }
</style>
