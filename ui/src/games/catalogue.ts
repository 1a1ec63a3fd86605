import type { GameKind } from '$ui/bindings/GameKind';
import { summary as flip } from './flip/summary';
import { summary as mirrorMatch } from './mirror-match/summary';
import { summary as visAVis } from './vis-a-vis/summary';

interface Game {
  name: string;
  author: string;
  pitch: string;
  /** Its rules on one printed page, by heading. */
  summary: Record<string, string[]>;
}

export const GAMES: Record<GameKind, Game> = {
  mirror_match: {
    name: 'MirrorMatch',
    author: 'Dan Maruschak',
    pitch: 'Strangers resist what they despise, judged by secrets they never learn.',
    summary: mirrorMatch,
  },
  flip: {
    name: 'Flip',
    author: 'John Harper',
    pitch: 'A coin settles each conflict, and traits buy another flip.',
    summary: flip,
  },
  vis_a_vis: {
    name: 'Vis-a-Vis',
    author: 'Max Lander',
    pitch: 'Rivals race to fill their clocks with schemes and dice.',
    summary: visAVis,
  },
};

export const KINDS = Object.keys(GAMES) as GameKind[];

/** Sends a move to one game. Resolves true once it is saved and drawn. */
export type Play<Move> = (move: Move, typing?: string) => Promise<boolean>;
