<!-- Draws a game's `Seat` for one player, on their phone or the passed laptop. -->
<script lang="ts">
  import type { Action, GameView, Id } from '$ui/protocol';
  import { moveAction, viewOf, type Game, type Play } from './game';

  interface Props {
    Seat: Game['Seat'];
    game: GameView;
    you: Id;
    act: Play<Action>;
  }
  const { Seat, game, you, act }: Props = $props();
</script>

<Seat
  game={viewOf(game)}
  summary={game}
  play={(move, typing) => act(moveAction(game, move), typing)}
  {you}
  {act}
/>
