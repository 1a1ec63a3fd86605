<!-- Who plays, in the order they are picked. -->
<script lang="ts">
  import type { Id, PlayerView } from '$ui/protocol';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import NewPlayer from '$ui/components/players/NewPlayer.svelte';
  import { useGameHost } from './host';

  interface Props {
    players: PlayerView[];
    picked: Id[];
    pick: (picked: Id[]) => void;
  }
  const { players, picked, pick }: Props = $props();
  const { act } = useGameHost();
</script>

<div class="row wrap" role="group" aria-label="Who plays">
  {#each players as player (player.id)}
    {const seat = $derived(picked.indexOf(player.id))}
    <button
      aria-label={player.label}
      aria-pressed={seat >= 0}
      onclick={() => pick(seat < 0 ? [...picked, player.id] : picked.toSpliced(seat, 1))}
    >
      <PlayerName {player} />
      {#if seat >= 0}<kbd data-key={seat + 1}></kbd>{/if}
    </button>
  {/each}
  <div class="new"><NewPlayer {act} /></div>
</div>

<style>
  button[aria-pressed='true'] {
    border-color: var(--text);
    background: var(--text);
    color: var(--ground);
  }
  .new {
    flex: 0 1 14rem;
  }
</style>
