<!-- Draws a game's `Seat` for one player, on their phone or the passed laptop. -->
<script lang="ts">
  import type { GameView, Id } from '$ui/protocol';
  import { viewOf, type Game } from './game';
  import { movesIn, type Act } from './steps';

  interface Props {
    parts: Pick<Game, 'Seat' | 'anyStep'>;
    game: GameView;
    you: Id;
    act: Act;
  }
  const { parts, game, you, act }: Props = $props();

  const play = movesIn(
    () => game,
    () => parts,
    (...request) => act(...request),
  );
</script>

<parts.Seat game={viewOf(game)} summary={game} {play} {you} {act} />
