<!-- The GM's window while the laptop is passed round: a cover, or one player's view. -->
<script lang="ts">
  import type { CoverView, SeatView } from '$ui/protocol';
  import StrandedText from '$ui/components/controls/StrandedText.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import LaptopCover from './LaptopCover.svelte';
  import GameSeat from '$ui/games/kit/GameSeat.svelte';
  import { gameOf } from '$ui/games';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { cover, seat }: { cover: CoverView; seat: SeatView | null } = $props();
  const desk = useDesk();

  const game = $derived(seat?.games.find(({ id }) => id === cover.game));
</script>

<main>
  {#if seat}
    <div class="stack seat">
      <header class="row">
        <p class="eyebrow row grow">Only for <PlayerName player={seat.you} /></p>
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
  .seat {
    width: min(100%, 54rem);
    margin: auto;
    font-size: 1.2rem;
  }
  .seat :global(h1) {
    font-size: 1.8em;
  }
</style>
