import type { Action, FileRequest, GameKind, GmView, Id } from '$ui/protocol';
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
  /** Tells the GM that something worked, where nothing on the screen shows it. */
  tell: (message: string) => void;
  fileRequest: (request: FileRequest) => Promise<boolean>;
  /** Resolves once all that has been typed or asked so far is in the view. */
  settled: () => Promise<unknown>;
}

export const [useGameHost, provideGameHost] = createContext<GameHost>();
