<!-- The SECRETs, face down: dealt, kept for someone who is away, held over the fire, and burnt. -->
<script lang="ts">
  import type { CharacterView, MirrorMatchView } from '$ui/protocol';
  import Fit from '$ui/components/layout/Fit.svelte';
  import Fire from './Fire.svelte';
  import Headline from './Headline.svelte';
  import Line from './Line.svelte';
  import SecretCard from './SecretCard.svelte';
  import { nameOf, verdictOf } from './slides';

  interface Props {
    game: MirrorMatchView;
    cast: CharacterView[];
    headline: string;
  }
  const { game, cast, headline }: Props = $props();

  const cards = $derived(cast.filter(({ dreamt }) => dreamt));
  const burnt = $derived(game.phase === 'over');
  const alight = $derived(game.phase === 'burning' && game.unfinished.length === 0);
  const [eyebrow, sentence] = $derived.by((): [string, string] => {
    if (burnt) return ['The end', 'Those who read one will never tell.'];
    if (alight) return ['The burning', 'One thing is left to do: destroy the SECRETs.'];
    if (game.phase === 'burning')
      return ['Not over yet', 'The SECRETs stay face down until every story is told.'];
    return ['The deal', 'You hold one about somebody else. Read it, and never say what it is.'];
  });

  /** What is written under a character's card. */
  function note({ holder, player, scenes, institution }: CharacterView): [string, string] {
    if (game.phase === 'deal') return holder ? ['held by', holder.label] : ['not dealt yet', ''];
    if (game.unfinished.length > 0)
      return ['', game.unfinished.some(({ id }) => id === player.id) ? 'Still to tell' : 'Told'];
    const outcome = scenes[2].rolls.at(-1)?.outcome;
    return [outcome && outcome !== 'tie' ? verdictOf(scenes[2], outcome) : '', institution.high];
  }
</script>

<Fit>
  <div class="stack secrets">
    <div class="stack tight">
      <Headline {eyebrow} title={headline} />
      <Line text={sentence} />
    </div>
    <ul>
      {#each cards as character, place (character.player.id)}
        {const [small, large] = $derived(note(character))}
        <li style:--own="var(--{character.player.colour})">
          <div class="held" style:--tilt="{burnt ? 0 : (place - (cards.length - 1) / 2) * 2.5}deg">
            <SecretCard name={nameOf(character)} {burnt} />
          </div>
          {#if !alight}
            <div class={['stack note', { burnt }]}>
              <p class="muted">{small}</p>
              <p class="serif" dir="auto">{large}</p>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if alight}<div class="fire"><Fire /></div>{/if}
  </div>
</Fit>

<style>
  .secrets {
    gap: calc(0.4em + 1.6em * var(--grand));
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(0.4em + 0.8em * var(--grand));
  }
  li {
    flex: 1 1 0;
    min-width: min-content;
    /* WebKit lets this overrule min-content, so the smallest size must have room for a long name. */
    max-width: calc(14em - 3em * var(--grand));
  }
  .held {
    display: flex;
    flex-direction: column;
    min-height: calc(2em + 10em * var(--grand));
    transform: rotate(calc(var(--tilt) * var(--grand)));
  }
  .note {
    gap: 0.1em;
    padding-top: calc(0.2em + 0.6em * var(--grand));
    line-height: 1.15;
  }
  .burnt {
    flex-direction: column-reverse;
  }
  .serif {
    font-size: calc(1em + 0.4em * var(--grand));
  }
  .fire {
    z-index: 1;
    height: calc(3em + 6em * var(--grand));
    margin-top: calc(-0.8em - 3.6em * var(--grand));
  }
  :global([data-upright]) li {
    flex-basis: 8em;
  }
  :global([data-upright]) .held {
    min-height: calc(2em + 5em * var(--grand));
  }
</style>
