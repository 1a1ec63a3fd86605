import type { GameView } from '$ui/bindings/GameView';

/** Whether a player's view of a game puts a move to them. */
export function isYourMove(game: GameView): boolean {
  if ('flip' in game) return !!game.flip.next;
  if ('vis_a_vis' in game) return !!game.vis_a_vis.next;
  const { next, cup, vote } = game.mirror_match;
  const voting = !!vote?.ballots.some(({ choices }) => choices.length > 0);
  return voting || !!cup?.judging || (!!next && !next.blocked);
}
