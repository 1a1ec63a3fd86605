<!-- The SECRETs, face down: dealt, kept for someone who is away, held over the fire, and burnt. -->
<script lang="ts">
  import type { CharacterView, MirrorMatchView } from '$ui/protocol';
  import FitText from '$ui/components/layout/FitText.svelte';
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

<div class="secrets" style:--count={Math.max(3, cards.length)}>
  <FitText>
    <div class="stack tight">
      <Headline {eyebrow} title={headline} />
      <Line text={sentence} />
    </div>
  </FitText>
  <ul>
    {#each cards as character, place (character.player.id)}
      {const [small, large] = $derived(note(character))}
      <li style:--own="var(--{character.player.colour})">
        <div class="held" style:rotate="{burnt ? 0 : (place - (cards.length - 1) / 2) * 2.5}deg">
          <SecretCard name={nameOf(character)} {burnt} />
        </div>
        {#if !alight}
          <div class="note">
            <FitText align="start">
              <div class={['stack', { burnt }]}>
                <p class="muted">{small}</p>
                <p class="serif" dir="auto">{large}</p>
              </div>
            </FitText>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  {#if alight}<div class="fire"><Fire /></div>{/if}
</div>

<style>
  .secrets {
    --across: var(--count);
    --card: min(11em, 96cqw / var(--across) - 1.2em);
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    gap: 1em;
    height: 100%;
    padding-bottom: max(0em, (100cqh - 28em) / 4);
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1.2em;
  }
  li {
    width: var(--card);
  }
  .held {
    height: min(var(--card) * 1.35, 42cqh);
    transition: rotate 0.6s;
  }
  .note {
    height: 5em;
    padding-top: 0.8em;
  }
  .note .stack {
    gap: 0.1em;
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
    height: min(30cqh, 18cqw);
    margin-top: -3.6em;
  }
  @container (orientation: portrait) {
    .secrets {
      --across: 3;
    }
  }
</style>
