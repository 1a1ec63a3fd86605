<!-- One player's screen: the controls on their own move, and otherwise the round to watch. -->
<script lang="ts">
  import Field from '$ui/components/controls/Field.svelte';
  import Arranging from './Arranging.svelte';
  import Clash from './Clash.svelte';
  import LastRound from './LastRound.svelte';
  import Race from './Race.svelte';
  import Resource from './Resource.svelte';
  import Rolling from './Rolling.svelte';
  import type { SeatProps } from '$ui/games/kit/game';

  const { game, summary, you, play }: SeatProps<'vis_a_vis'> = $props();

  const { die, counter } = $derived(game.modules);
  const round = $derived(game.round);
  const own = $derived(
    game.sides.flatMap(({ rivals }) => rivals).find(({ player }) => player.id === you),
  );
</script>

<h1>{round?.prompt ?? summary.headline}</h1>
<Race {game} />
{#if round?.mover === you}
  {#key `${round.clash.number} ${round.step}`}
    {#if round.arranging}
      <Arranging {game} {round} {play} />
    {:else}
      <Rolling {game} {round} {play} />
    {/if}
  {/key}
{:else}
  {#if round && round.step !== 'attack'}
    <div class="stack tight">
      <Clash clash={round.clash} size={die} {counter} pool={round.pool} />
    </div>
  {:else if game.ending?.epilogue}
    <p class="serif" dir="auto">{game.ending.epilogue}</p>
  {:else if game.last}
    <LastRound clash={game.last} {die} />
  {/if}
  {#if own && round}
    <h2 class="eyebrow">Your goal and resources</h2>
    <Field
      label="Your goal"
      placeholder="What you are after"
      value={own.goal}
      commit={(goal, typing) => play({ type: 'set_goal', player: you, goal }, typing)}
    />
    <div class="row wrap">
      {#each own.resources as resource (resource.id)}
        <Resource {resource} {die} colour={own.player.colour} />
      {/each}
    </div>
  {/if}
{/if}
