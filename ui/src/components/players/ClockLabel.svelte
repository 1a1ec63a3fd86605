<!-- A clock's or a tracker's name, over its score or race and its owner. -->
<script lang="ts">
  import type { PlayerView } from '$ui/protocol';
  import PlayerName from './PlayerName.svelte';
  import { caption, isTracker, type AnyClock } from '$ui/lib/text/clocks';

  const { clock, players }: { clock: AnyClock; players: PlayerView[] } = $props();

  const note = $derived(isTracker(clock) ? null : caption(clock));
  const owner = $derived(players.find(({ id }) => id === clock.owner));
</script>

<p class="serif" dir="auto">{clock.name}</p>
{#if note}<p class="muted" dir="auto">{note}</p>{/if}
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
