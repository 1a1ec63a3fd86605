<script lang="ts">
  import type { Action } from '$ui/bindings/Action';
  import type { GameView } from '$ui/bindings/GameView';
  import type { Id } from '$ui/bindings/Id';
  import type { Play } from './catalogue';
  import MirrorMatch from './mirror-match/Seat.svelte';

  const { game, you, act }: { game: GameView; you: Id; act: Play<Action> } = $props();
</script>

{#if 'mirror_match' in game}
  <MirrorMatch
    game={game.mirror_match}
    {you}
    play={(move) => act({ type: 'mirror_match', game: game.id, move })}
  />
{/if}
