<!-- The GM's window while the laptop is passed round: a cover, or one player's view. -->
<script lang="ts">
  import type { CoverView, SeatView } from '$ui/protocol';
  import StrandedText from '$ui/components/controls/StrandedText.svelte';
  import PauseCard from '$ui/components/players/PauseCard.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import LaptopCover from './LaptopCover.svelte';
  import GameSeat from '$ui/games/kit/GameSeat.svelte';
  import { gameOf } from '$ui/games';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { cover, seat }: { cover: CoverView; seat: SeatView | null } = $props();
  const desk = useDesk();
  const commands = useCommands();

  const rules = $derived(commands.rules());
  const game = $derived(seat?.games.find(({ id }) => id === cover.game));
</script>

<main class={{ paused: cover.paused }}>
  {#if cover.paused}
    <!-- Only the GM can resume play, so the laptop goes back. -->
    <div class="pause" role="alert"><PauseCard boundaries={cover.boundaries} /></div>
    <LaptopCover cover={{ ...cover, to: null }} />
  {:else if seat}
    <div class="stack seat">
      <header class="row">
        <p class="eyebrow row grow">Only for <PlayerName player={seat.you} /></p>
        <button class="small" title="Stops the scene" onclick={() => desk.act({ type: 'pause' })}>
          Pause
        </button>
        {#if rules.run}<button class="quiet small" onclick={rules.run}>Rules</button>{/if}
        <button class="small" onclick={() => desk.act({ type: 'hand_on' })}>
          Cover and hand on
        </button>
      </header>
      <StrandedText />
      {#if game}<GameSeat parts={gameOf(game.kind)} {game} you={seat.you.id} act={desk.act} />{/if}
    </div>
  {:else}
    <LaptopCover {cover} />
  {/if}
</main>

<style>
  main {
    display: grid;
    height: 100%;
    padding: 1.5rem;
    overflow-y: auto;
  }
  .paused {
    grid-template-columns: 3fr 2fr;
    gap: 1.5rem;
  }
  .paused :global(h1) {
    font-size: 1.8rem;
  }
  .pause {
    margin-block: auto;
    font-size: 1.2rem;
  }
  .seat {
    width: min(100%, 54rem);
    margin: auto;
    font-size: 1.2rem;
  }
  .seat :global(h1) {
    font-size: 1.8em;
  }
</style>
