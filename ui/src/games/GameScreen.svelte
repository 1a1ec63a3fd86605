<script lang="ts">
  import type { GameView } from '$ui/bindings/GameView';
  import type { GmView } from '$ui/bindings/GmView';
  import Flip from './flip/Screen.svelte';
  import MirrorMatch from './mirror-match/Screen.svelte';
  import VisAVis from './vis-a-vis/Screen.svelte';

  const { game, view }: { game: GameView; view: GmView } = $props();
</script>

{#if 'mirror_match' in game}
  <MirrorMatch summary={game} game={game.mirror_match} hasPin={view.has_pin} />
{:else if 'flip' in game}
  <Flip summary={game} game={game.flip} {view} />
{:else}
  <VisAVis summary={game} game={game.vis_a_vis} />
{/if}
