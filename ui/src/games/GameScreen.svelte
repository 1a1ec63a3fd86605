<script lang="ts">
  import type { GameView } from '$ui/bindings/GameView';
  import VisAVis from './vis-a-vis/Screen.svelte';

  const { game }: { game: GameView } = $props();
</script>

{#if 'vis_a_vis' in game}
  <VisAVis summary={game} game={game.vis_a_vis} />
{/if}
