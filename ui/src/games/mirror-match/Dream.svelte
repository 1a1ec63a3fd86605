<!-- The six steps of one dream. Only the two cards need be written. -->
<script lang="ts">
  import type { DreamPart } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import FromDeck from './FromDeck.svelte';
  import Secret from './Secret.svelte';
  import { institutionOf, type TurnProps } from './game';
  import { DREAM, INSTITUTION, SECRET } from './prompts';

  const { character, play }: TurnProps = $props();

  const player = $derived(character.player.id);
</script>

{#snippet question(part: DreamPart)}
  {const { name, say, examples } = $derived(DREAM[part])}
  <li>
    <p>{say}</p>
    <Field
      rows={2}
      label={name}
      placeholder="Optional, and public. Perhaps {examples?.join('; ')}"
      value={character.dream[part]}
      commit={(text, typing) => play({ type: 'set_dream', player, part, text }, typing)}
    />
  </li>
{/snippet}

<ol data-fields>
  {@render question('despised')}
  {@render question('mirror_self')}
  <li>
    <p>{INSTITUTION.say}</p>
    <div class="stack tight">
      <TraitCard
        label={institutionOf(character)}
        poles={character.institution}
        example={INSTITUTION.example}
        write={(pole, typing) => play({ type: 'set_institution', player, ...pole }, typing)}
      />
      {#if !character.institution.high}<FromDeck {player} {play} secret={false} />{/if}
      {#if character.resembles.length > 0}
        <span class="warning" role="status">
          This is close to {character.resembles.join(' and ')}’s. Two different targets play better:
          ask for a twist.
        </span>
      {/if}
    </div>
  </li>
  {@render question('triumph')}
  <li>
    <p>{SECRET.say}</p>
    <Secret {character} {play}><FromDeck {player} {play} secret /></Secret>
  </li>
  {@render question('grind')}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem 1.25rem;
    counter-reset: step;
  }
  li {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
    counter-increment: step;
  }
  li:nth-child(n + 3) > p {
    margin-top: 0.5rem;
  }
  li :global(textarea.field) {
    resize: none;
  }
  li > p::before {
    content: counter(step);
    margin-right: 0.5em;
    color: var(--teal);
    font: 700 1.1em / 1 var(--serif);
  }
</style>
