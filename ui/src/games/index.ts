// How the rest of the UI finds a game.
import type { GameKind } from '$ui/protocol';
import type { Game } from './kit/game';
import * as registry from './registry';

// This fails to compile if Rust has a game that the registry lacks.
const BY_KIND: { [Kind in GameKind]: Game<Kind> } = registry;

/** The cast is safe as long as a game is only handed views and moves of its own kind. */
export const gameOf = (kind: GameKind): Game => BY_KIND[kind] as unknown as Game;

export const GAMES: Game[] = Object.values(BY_KIND)
  .map(({ kind }) => gameOf(kind))
  .sort((one, other) => one.order - other.order);
