<script lang="ts">
  import Die from '$ui/components/dice/Die.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import Clash from './Clash.svelte';
  import LastRound from './LastRound.svelte';
  import StageSide from './StageSide.svelte';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import type { StageProps } from '$ui/games/kit/game';

  const { game, summary }: StageProps<'vis_a_vis'> = $props();

  const { die, counter } = $derived(game.modules);
  const round = $derived(game.round);
</script>

<div class="duel">
  <Fit><StageSide {game} side={game.sides[0]} /></Fit>
  <Fit>
    <div class="stack middle">
      <header>
        <p class="eyebrow">{round ? `Round ${round.clash.number}` : 'The end'}</p>
        <h2 class={['clamp', { over: !round }]}>{round?.prompt ?? summary.headline}</h2>
      </header>
      {#if round && round.step !== 'attack'}
        {const { clash } = $derived(round)}
        {const grouping = $derived(round.step === 'group')}
        <div class="stack tight clash">
          <Clash {clash} size={die} {counter} pool={round?.pool} />
        </div>
        <div class="row wrap centred">
          {#each grouping ? clash.free_attack : clash.free_defence as rolled (rolled.die)}
            <Die
              {die}
              face={rolled.face}
              colour="var(--{(grouping ? clash.attacker : clash.defender).colour})"
              hollow={!grouping}
              size="3.6em"
              tumble
            />
          {/each}
        </div>
      {:else if game.ending?.epilogue}
        <p class="epilogue" dir="auto">{game.ending.epilogue}</p>
      {:else if game.last}
        <LastRound clash={game.last} {die} />
      {/if}
      {#if game.extras.length > 0}
        <div class="row wrap centred">
          {#each game.extras as clock (clock.id)}
            <div class="row extra">
              <Clock {clock} size="5em" terse /><span class="serif clamp">{clock.name}</span>
            </div>
          {/each}
        </div>
      {/if}
    </div>
  </Fit>
  <Fit><StageSide {game} side={game.sides[1]} /></Fit>
</div>

<style>
  .duel {
    display: grid;
    grid-template: 100% / 1fr 1.9fr 1fr;
    gap: 1.5em;
    height: 100%;
  }
  .middle {
    text-align: center;
  }
  h2 {
    --lines: 3;
    font-size: 1.9em;
  }
  .over {
    color: var(--brass);
    font-size: 3.2em;
  }
  .clash {
    font-size: 1.05em;
  }
  .centred {
    justify-content: center;
    gap: 0.5em 0.9em;
  }
  .extra {
    max-width: 13em;
    text-align: start;
  }
  .epilogue {
    font: 1.4em/1.4 var(--serif);
    white-space: pre-line;
  }
  @container (orientation: portrait) {
    .duel {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / 1fr 1fr;
    }
    .duel > :global(:nth-child(2)) {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
</style>
