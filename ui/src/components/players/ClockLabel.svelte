<!-- A clock's or a tracker's name, over its score or race and its owner. -->
<script lang="ts">
  import type { PlayerView } from '$ui/protocol';
  import PlayerName from './PlayerName.svelte';
  import { clockNotes } from '$ui/lib/text/clockNotes';
  import type { AnyClock } from '$ui/lib/text/clocks';

  const { clock, players }: { clock: AnyClock; players: PlayerView[] } = $props();

  const owner = $derived(players.find(({ id }) => id === clock.owner));
</script>

<p class="serif" dir="auto">{clock.name}</p>
{#each clockNotes(clock) as note, place (place)}<p class="muted" dir="auto">{note}</p>{/each}
{#if owner}<p class="muted owner"><PlayerName player={owner} /></p>{/if}

<style>
  p {
    line-height: 1.25;
  }
  .owner > :global(*) {
    max-width: 100%;
    vertical-align: top;
  }
</style>
