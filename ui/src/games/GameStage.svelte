<script lang="ts">
  import type { GameView } from '$ui/bindings/GameView';
  import VisAVis from './vis-a-vis/Stage.svelte';

  const { game }: { game: GameView } = $props();
</script>

{#if 'vis_a_vis' in game}
  <VisAVis game={game.vis_a_vis} headline={game.headline} />
{/if}
