// Sends each move with the step that its maker saw, so that a late move is refused.
import type { Action, GameKind, GameView } from '$ui/protocol';
import { moveAction, type Game, type MoveOf, type Play } from './game';

/** Sends an action. `step` is read when the action's turn to be sent comes. */
export type Act = (action: Action, typing?: string, step?: Promise<string>) => Promise<boolean>;

/** Changes whenever any game of the view moves to another step. */
export function stepsOf(view: { games: GameView[] } | null | undefined): string {
  return JSON.stringify(view?.games.map(({ id, step }) => [id, step]));
}

/** Makes the `play` that a game's screens are handed. */
export function movesIn(
  game: () => GameView,
  rules: () => Pick<Game, 'anyStep'>,
  act: Act,
): Play<MoveOf<GameKind>> {
  /** Typed text that is being saved. Its typist has seen it, so their next move is for the step after. */
  let edit: { from: string; to: Promise<string> } | null = null;

  return (move, typing) => {
    const action = moveAction(game(), move);
    if (rules().anyStep.includes(move.type)) return act(action, typing);
    const seen = game().step;
    const step = edit && edit.from === seen ? edit.to : Promise.resolve(seen);
    const sent = act(action, typing, step);
    if (typing) {
      const own = (edit = {
        from: seen,
        to: sent.then((saved) => (saved && game()?.step) || step),
      });
      void own.to.then(() => edit === own && (edit = null));
    }
    return sent;
  };
}
