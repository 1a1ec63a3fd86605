<!-- One player's screen: the controls on their own move, and otherwise the round to watch. -->
<script lang="ts">
  import Arranging from './Arranging.svelte';
  import Clash from './Clash.svelte';
  import ExtraClocks from './ExtraClocks.svelte';
  import FreeDice from './FreeDice.svelte';
  import HouseRules from './HouseRules.svelte';
  import LastRound from './LastRound.svelte';
  import Race from './Race.svelte';
  import Resource from './Resource.svelte';
  import RivalSheet from './RivalSheet.svelte';
  import Rolling from './Rolling.svelte';
  import type { SeatProps } from '$ui/games/kit/game';
  import { scrollToTop } from '$ui/lib/browser/scroll';
  import { roundOf } from './roles';

  const { game, summary, you, play }: SeatProps<'vis_a_vis'> = $props();

  const { die, counter } = $derived(game.modules);
  const round = $derived(game.round);
  const own = $derived(
    game.sides.flatMap(({ rivals }) => rivals).find(({ player }) => player.id === you),
  );
  /** The clocks go under a move, and under a round of several, to keep that on a phone's screen. */
  const raceFirst = $derived(game.sides[1].rivals.length === 1 && round?.mover !== you);
  let naming = $state(false);
</script>

{#key round?.mover === you && round.step}
  <header {@attach scrollToTop}>
    {#if round}
      <p class="eyebrow">{roundOf(round.clash)}{round.last_attack ? ' · the last attack' : ''}</p>
    {/if}
    <h1>{round?.prompt ?? summary.headline}</h1>
  </header>
{/key}
{#if raceFirst}<Race {game} />{/if}
{#if round?.mover === you}
  {#key `${round.clash.number} ${round.step}`}
    {#if round.arranging}
      <Arranging {game} {round} {play} />
    {:else}
      <Rolling {game} {round} {play} />
    {/if}
  {/key}
{:else if round && round.step !== 'attack'}
  <FreeDice {round} {die} />
  <div class="stack tight">
    <Clash clash={round.clash} size={die} {counter} pool={round.pool} />
  </div>
{:else if game.ending?.epilogue}
  <p class="serif" dir="auto">{game.ending.epilogue}</p>
{/if}
{#if game.last && (!round || round.step === 'attack')}
  <LastRound clash={game.last} {die} />
{/if}
{#if !raceFirst}<Race {game} />{/if}
<ExtraClocks extras={game.extras} size="3.4em" />
{#if own && round}
  {#if round.mover !== you}
    <h2 class="eyebrow">Your resources</h2>
    <div class="row wrap">
      {#each own.resources as resource (resource.id)}
        <Resource {resource} {die} colour={own.player.colour} />
      {/each}
    </div>
  {/if}
  <details bind:open={naming}>
    <summary class="hint">Name your character, goal and resources</summary>
    {#if naming}<div data-fields><RivalSheet rival={own} special={false} {play} /></div>{/if}
  </details>
{/if}
<HouseRules text={game.house_rules} />

<style>
  details > div {
    margin-top: 0.5rem;
  }
</style>
