<script lang="ts">
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import SecretsRow from './SecretsRow.svelte';
  import Judges from './Judges.svelte';
  import Pool from './Pool.svelte';
  import Roll from './Roll.svelte';
  import Votes from './Votes.svelte';
  import type { StageProps } from '$ui/games/kit/game';
  import { castOf, characterOf, institutionOf, sceneOf } from './game';
  import { ballot } from './prompts';

  const { game, summary }: StageProps<'mirror_match'> = $props();

  const character = $derived(characterOf(game, game.active));
  const scene = $derived(character && game.act && sceneOf(character, game.act));
  const roll = $derived(scene?.rolls.at(-1));
  const title = $derived(
    character && game.vote ? ballot(character, game.vote.question) : scene?.title,
  );
  const cup = $derived(game.settings.real_cup ? null : game.cup);
  const prose = $derived.by(() => {
    const { despised, mirror_self, triumph, grind } = character?.dream ?? {};
    return (scene ? [scene.story] : [despised, mirror_self, triumph, grind]).filter(Boolean);
  });
  const quiet = $derived(!(roll || cup || game.act === 'interlude' || game.vote || prose.length));
</script>

<Fit>
  <div class="stack stage">
    <header>
      <p class="eyebrow one-line">{title ? summary.headline : 'MirrorMatch'}</p>
      <h2 class="clamp" dir="auto">{title || summary.headline}</h2>
      {#if scene?.goal}<p class="muted goal clamp" dir="auto">{scene.goal}</p>{/if}
    </header>
    {#if character}
      <div class="turn">
        <div class="held">
          <TraitCard label={institutionOf(character)} poles={character.institution} />
        </div>
        <div class={['stack now', { quiet }]}>
          {#if roll}{#key scene?.rolls.length}<Roll {roll} tall />{/key}{/if}
          {#if cup}
            <Judges {cup} />
          {:else if game.act === 'interlude' && (!roll || roll.outcome === 'tie')}
            <p class="serif">{character.mirror?.played_by?.label} plays the mirror-self</p>
            <Pool {character} />
          {:else if game.vote}
            {const { question, ballots } = $derived(game.vote)}
            <p class="serif tally">
              {character[question]?.ayes} of {ballots.length} say {question}
            </p>
            <Votes vote={game.vote} />
          {:else if !roll}
            {#each prose as line, place (place)}
              <p class="prose clamp" dir="auto">{line}</p>
            {/each}
          {/if}
        </div>
      </div>
    {:else}
      <div class="secrets"><SecretsRow {game} /></div>
    {/if}
    <ul class="cast">
      {#each castOf(game) as { player, institution, presence, impeded, same } (player.id)}
        <li class={{ active: player.id === game.active }}>
          <p class="muted"><PlayerName {player} />{presence === 'absent' ? ' · away' : ''}</p>
          <p class="serif clamp" dir="auto">{institution.high || '…'}</p>
          {#if impeded?.closed}
            <p class="muted">{impeded.ayes} impeded{same?.closed ? ` · ${same.ayes} same` : ''}</p>
          {/if}
        </li>
      {/each}
    </ul>
  </div>
</Fit>

<style>
  .stage {
    gap: 1.6em;
    text-align: center;
  }
  h2 {
    font-size: 2.5em;
  }
  .goal {
    font-size: 1.35em;
  }
  .turn {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2.5em;
  }
  .held {
    --eyebrow: 0.75em;
    flex: 0 0 17em;
    font-size: 1.35em;
    text-align: start;
  }
  .now {
    --eyebrow: 0.8em;
    flex: 0 1 auto;
    min-width: min(20em, 38cqw);
    max-width: 28em;
    gap: 0.6em;
    font-size: 1.25em;
  }
  .quiet {
    display: none;
  }
  .now :global(ul) {
    justify-content: center;
  }
  .now :global(.dice) {
    flex-direction: column;
  }
  .tally {
    font-size: 1.7em;
  }
  .prose {
    --lines: 4;
    font-family: var(--serif);
  }
  .secrets {
    --eyebrow: 0.85em;
    font-size: 1.2em;
  }
  .cast {
    display: flex;
    justify-content: center;
    gap: 1em;
  }
  .cast li {
    flex: 0 1 13em;
    padding-top: 0.4em;
    border-top: 0.15em solid var(--line);
  }
  .cast .active {
    border-color: var(--teal);
  }
  .cast .serif {
    font-size: 1.2em;
    text-transform: uppercase;
  }
  @container (orientation: portrait) {
    .turn,
    .cast {
      flex-wrap: wrap;
    }
  }
</style>
