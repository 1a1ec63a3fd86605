<script lang="ts">
  import Fit from '$ui/components/layout/Fit.svelte';
  import Clash from './Clash.svelte';
  import ExtraClocks from './ExtraClocks.svelte';
  import FreeDice from './FreeDice.svelte';
  import StageClocks from './StageClocks.svelte';
  import StageSide from './StageSide.svelte';
  import type { StageProps } from '$ui/games/kit/game';
  import { roundOf } from './roles';

  const { game, summary }: StageProps<'vis_a_vis'> = $props();

  const { die, counter } = $derived(game.modules);
  const { round, last } = $derived(game);
  /** A round's result stays up until the next attack is rolled. */
  const resolved = $derived(round?.step === 'attack' ? last : null);
  const clash = $derived(resolved ?? round?.clash);
  /** Once the defender has begun to place dice, what the round would come to. */
  const pending = $derived(
    round?.clash.intentions.some(({ defence }) => defence.length > 0) ? round.clash.result : null,
  );
  const result = $derived(round ? (resolved?.result ?? pending) : summary.headline);
</script>

<div class="duel">
  {#each game.sides as side, place (place)}
    <!-- The clocks have a row of their own, so that both sides' stand level. -->
    <div class="side" style:grid-area={place === 0 ? 'lone' : 'many'}>
      <Fit><StageClocks {game} {side} /></Fit>
      <Fit top><StageSide {game} {side} /></Fit>
    </div>
  {/each}
  <div class="middle">
    <Fit>
      <div class="stack">
        <header>
          <p class="eyebrow">
            {clash ? roundOf(clash) : 'The end'}{pending ? ' · as it stands' : ''}
          </p>
          {#if result}
            <h2 class={['result', { pending, long: result.length > 24 }]}>{result}</h2>
          {:else}
            <h2 class={{ opening: round?.step === 'attack' }}>{round?.prompt}</h2>
          {/if}
        </header>
        {#if round && !resolved}<FreeDice
            {round}
            {die}
            size={round.step === 'group' ? '6.5em' : pending ? '2.5em' : '4.4em'}
          />{/if}
        {#if clash && clash.intentions.length > 0}
          <div class="stack tight clash">
            <Clash {clash} size={die} {counter} pool={resolved ? 0 : round?.pool} />
          </div>
        {/if}
        {#if round && resolved}
          <div>
            <p class="eyebrow">{round.last_attack ? 'The last attack' : 'Next'}</p>
            <p class="next serif">{round.prompt}</p>
          </div>
        {:else if game.ending?.epilogue}
          <p class="prose" dir="auto">{game.ending.epilogue}</p>
        {:else if !round && last}
          <div class="stack tight"><Clash clash={last} size={die} /></div>
        {:else if round?.step === 'attack' && game.house_rules}
          <div>
            <p class="eyebrow">House rules</p>
            <p class="prose rules clamp" dir="auto">{game.house_rules}</p>
          </div>
        {/if}
        <ExtraClocks extras={game.extras} size="3.8em" />
      </div>
    </Fit>
  </div>
</div>

<style>
  .duel {
    display: grid;
    grid-template: 'lone middle many' 100% / minmax(0, 1fr) minmax(0, 1.9fr) minmax(0, 1fr);
    gap: 1.5em;
    height: 100%;
  }
  .side {
    display: grid;
    grid-template: minmax(0, 5fr) minmax(0, 6fr) / 100%;
    gap: 0.4em;
  }
  .middle {
    grid-area: middle;
    text-align: center;
  }
  h2,
  .next {
    font-size: 1.7em;
    line-height: 1.15;
  }
  .opening {
    font-size: 2.6em;
  }
  .result {
    color: var(--brass);
    font-size: 4.6em;
    line-height: 1.05;
  }
  .long {
    font-size: 3em;
  }
  .pending {
    color: var(--text);
  }
  .clash {
    font-size: 1.05em;
  }
  .prose {
    font: 1.4em/1.4 var(--serif);
    white-space: pre-line;
  }
  .rules {
    --lines: 10;
    font-size: 1.2em;
  }
  @container (orientation: portrait) {
    .duel {
      grid-template:
        'lone many' minmax(0, 1fr)
        'middle middle' minmax(0, 1.2fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
  }
</style>
