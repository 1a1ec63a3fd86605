<script lang="ts">
  import type { Id, SeatView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import GameSeat from '$ui/games/kit/GameSeat.svelte';
  import { gameOf } from '$ui/games';
  import { useConnection } from './connection.svelte';

  const { view }: { view: SeatView } = $props();
  const connection = useConnection();

  // The phone shows the GM's current game. A player's own choice lasts until that changes.
  const playing = $derived(view.playing);
  let chosen = $derived<Id | null>(playing);
  const game = $derived(view.games.find(({ id }) => id === chosen) ?? view.games.at(-1));
</script>

{#if game}
  {#key game.id}<GameSeat
      parts={gameOf(game.kind)}
      {game}
      you={view.you.id}
      act={connection.act}
    />{/key}
  {#if view.games.length > 1}
    <Choice
      label="Which game"
      options={view.games.map(({ id, kind }) => [id, gameOf(kind).name])}
      value={game.id}
      choose={(id) => (chosen = id)}
    />
  {/if}
{:else}
  <h1>You are seated</h1>
  <p class="blank">
    Your cards will be here when the GM begins a game. The tabs below have dice, clocks and notes.
  </p>
{/if}
