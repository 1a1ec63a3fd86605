<script lang="ts">
  import type { GameView } from '$ui/bindings/GameView';
  import Flip from './flip/Stage.svelte';
  import MirrorMatch from './mirror-match/Stage.svelte';
  import VisAVis from './vis-a-vis/Stage.svelte';

  const { game }: { game: GameView } = $props();
</script>

{#if 'mirror_match' in game}
  <MirrorMatch game={game.mirror_match} headline={game.headline} />
{:else if 'flip' in game}
  <Flip summary={game} game={game.flip} />
{:else}
  <VisAVis game={game.vis_a_vis} headline={game.headline} />
{/if}
