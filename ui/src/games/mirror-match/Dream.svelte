<!-- The six steps of one dream. Only the two cards need be written. -->
<script lang="ts">
  import type { DreamPart, IdeaTopic } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import CharacterName from './CharacterName.svelte';
  import FromDeck from './FromDeck.svelte';
  import Ideas from './Ideas.svelte';
  import Secret from './Secret.svelte';
  import { untrack, type ComponentProps } from 'svelte';
  import { institutionOf, type TurnProps } from './game';
  import { DREAM, INSTITUTION, SECRET } from './prompts';

  const { character, play }: TurnProps = $props();

  const player = $derived(character.player.id);

  /** The keys ask about the public step that the cursor is at or coming to. */
  let aim = $state<IdeaTopic | null>(
    untrack(() => (character.institution.high ? 'grind' : 'institution')),
  );
  /** An idea goes away once the GM moves on, so that a later key cannot make it public. */
  let asked = $state(false);

  function aimAt(topic: IdeaTopic | null): void {
    if (topic !== aim) [aim, asked] = [topic, false];
  }

  const ideasOn = (topic: IdeaTopic): ComponentProps<typeof Ideas> => ({
    character,
    topic,
    play,
    hasKeys: aim === topic,
    hidden: aim !== topic || !asked,
    onask: () => ([aim, asked] = [topic, true]),
  });
</script>

{#snippet question(part: DreamPart)}
  {const { name, say, aside, examples } = $derived(DREAM[part])}
  <li onfocusin={() => aimAt(part === 'triumph' || part === 'grind' ? 'grind' : 'institution')}>
    <p>
      {say}
      {#if aside}<span class="hint">{aside}</span>{/if}
    </p>
    <div class="stack tight">
      <Field
        rows={2}
        label={name}
        placeholder="Optional, and public. Perhaps {examples?.join('; ')}"
        value={character.dream[part]}
        commit={(text, typing) => play({ type: 'set_dream', player, part, text }, typing)}
      />
      {#if part === 'grind'}
        <Ideas {...ideasOn('grind')}><CharacterName {character} {play} /></Ideas>
      {/if}
    </div>
  </li>
{/snippet}

<ol data-fields>
  {@render question('despised')}
  {@render question('mirror_self')}
  <li onfocusin={() => aimAt('institution')}>
    <p>{INSTITUTION.say}</p>
    <div class="stack tight">
      <TraitCard
        label={institutionOf(character)}
        poles={character.institution}
        example={INSTITUTION.example}
        write={(pole, typing) => play({ type: 'set_institution', player, ...pole }, typing)}
      />
      <Ideas {...ideasOn('institution')} />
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
  <li onfocusin={() => aimAt(null)} onfocusout={() => aimAt('grind')}>
    <p>{SECRET.say} <span class="hint">{SECRET.aside}</span></p>
    <div><Secret {character} {play}><FromDeck {player} {play} secret /></Secret></div>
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
