import type { Action, GameKind, GmView, Id } from '$ui/protocol';
import { createContext } from 'svelte';
import type { Play } from './game';

/** What the GM's window offers to a game's `New` and `Screen`. A `Seat` or `Stage` has no host. */
export interface GameHost {
  readonly view: GmView;
  act: Play<Action>;
  /** Sends the action that creates a game with a new id, then opens that game. */
  setUp: (kind: GameKind, action: (id: Id) => Action) => Promise<void>;
  hasPhone: (player: Id) => boolean;
  /** Tells the GM why something was not done. */
  refuse: (message: string) => void;
}

export const [useGameHost, provideGameHost] = createContext<GameHost>();
