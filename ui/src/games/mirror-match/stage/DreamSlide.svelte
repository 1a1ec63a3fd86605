<!-- The dream's four questions, which fill in as they are answered. -->
<script lang="ts">
  import type { DreamPart } from '$ui/protocol';
  import Figure from './Figure.svelte';
  import NightSky from './NightSky.svelte';
  import Portrait from './Portrait.svelte';
  import Spread from './Spread.svelte';
  import type { SlideProps } from './slides';

  const { character, headline }: SlideProps = $props();

  const QUESTIONS: [DreamPart, string][] = [
    ['despised', 'What do you despise about our world?'],
    ['mirror_self', 'Where it has won, who are you?'],
    ['triumph', 'What did your double just pull off?'],
    ['grind', 'You wake. What eats up your days?'],
  ];
  const { dream } = $derived(character);
  /** The place of the question after the last one answered. */
  const asked = $derived(QUESTIONS.findLastIndex(([part]) => dream[part]) + 1);
</script>

<Spread>
  {#snippet figure()}
    <Figure frame="dream" room={character.institution.high ? 14.5 : 11}>
      {#snippet picture()}<NightSky />{/snippet}
      <Portrait {character} eyebrow="Asleep" about="meets a familiar face" />
    </Figure>
  {/snippet}
  <h2 class="eyebrow">{headline}</h2>
  <ol class="stack">
    {#each QUESTIONS as [part, question], place (part)}
      {const answer = $derived(dream[part])}
      <li class={{ answered: answer, asked: place === asked }}>
        <span class="serif number" aria-hidden="true">{place + 1}</span>
        <div class="grow">
          <p class="question">{question}</p>
          {#if answer}
            <p class={['serif answer', { long: answer.length > 90 }]} dir="auto">{answer}</p>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</Spread>

<style>
  h2 {
    color: var(--tone);
    font-size: calc(1em + 0.15em * var(--grand));
    font-weight: 700;
  }
  ol {
    gap: calc(1.5em * var(--grand));
    text-align: start;
  }
  li {
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border: 0.08em solid;
    border-radius: 50%;
    color: var(--muted);
    font-size: calc(1em + 0.25em * var(--grand));
  }
  .question {
    color: var(--muted);
    font: 400 calc(1em + 0.75em * var(--grand)) / 1.12 var(--serif);
  }
  .asked .number {
    color: var(--tone);
  }
  .asked .question {
    color: var(--text);
    font-size: calc(1em + 2.1em * var(--grand));
    font-weight: 600;
  }
  .answered .number {
    border-color: var(--tone);
    background: var(--tone);
    color: var(--on-colour);
  }
  .answered .question {
    color: var(--tone);
    font: calc(1em + 0.1em * var(--grand)) / 1.3 var(--sans);
  }
  .answer {
    font-size: calc(1em + 1em * var(--grand));
    font-weight: 500;
    line-height: 1.15;
  }
  .long {
    font-size: calc(1em + 0.35em * var(--grand));
    font-weight: 400;
    line-height: 1.25;
  }
</style>
