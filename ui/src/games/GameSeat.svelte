<!-- A game as one player has it, on their phone or the passed laptop. -->
<script lang="ts">
  import type { Action } from '$ui/bindings/Action';
  import type { GameView } from '$ui/bindings/GameView';
  import type { Id } from '$ui/bindings/Id';
  import type { Play } from './kit/game';
  import Flip from './flip/Seat.svelte';
  import MirrorMatch from './mirror-match/Seat.svelte';
  import VisAVis from './vis-a-vis/Seat.svelte';

  const { game, you, act }: { game: GameView; you: Id; act: Play<Action> } = $props();
</script>

{#if 'mirror_match' in game}
  <MirrorMatch
    game={game.mirror_match}
    headline={game.headline}
    {you}
    play={(move) => act({ type: 'mirror_match', game: game.id, move })}
  />
{:else if 'flip' in game}
  <Flip game={game.flip} summary={game} {you} {act} />
{:else}
  <VisAVis
    game={game.vis_a_vis}
    headline={game.headline}
    {you}
    play={(move, typing) => act({ type: 'vis_a_vis', game: game.id, move }, typing)}
  />
{/if}
