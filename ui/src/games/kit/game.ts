import type { GameKind } from '$ui/bindings/GameKind';
import { summary as flip } from '$ui/games/flip/summary';
import { summary as mirrorMatch } from '$ui/games/mirror-match/summary';
import { summary as visAVis } from '$ui/games/vis-a-vis/summary';

interface Game {
  name: string;
  author: string;
  pitch: string;
  /** Its keys, and what each does. */
  keys: [string, string][];
  /** Its rules on one printed page, by heading. */
  summary: Record<string, string[]>;
}

export const GAMES: Record<GameKind, Game> = {
  mirror_match: {
    name: 'MirrorMatch',
    author: 'Dan Maruschak',
    pitch: 'Strangers resist what they despise, judged by secrets they never learn.',
    keys: [
      ['S', 'Hold to peek at the SECRET'],
      ['P', 'Hold to peek at your prep'],
      ['W', 'Write what is face down'],
      ['4 6 8 0', 'A judge’s two dice'],
      ['Y N', 'The speaker’s vote'],
      ['0–9', 'A real roll, or a vote’s total'],
    ],
    summary: mirrorMatch,
  },
  flip: {
    name: 'Flip',
    author: 'John Harper',
    pitch: 'A coin settles each conflict, and traits buy another flip.',
    keys: [
      ['1–9', 'Call a conflict, or spend a trait'],
      ['H T', 'A real coin’s face'],
    ],
    summary: flip,
  },
  vis_a_vis: {
    name: 'Vis-a-Vis',
    author: 'Max Lander',
    pitch: 'Rivals race to fill their clocks with schemes and dice.',
    keys: [
      ['R', 'Take up the next resource'],
      ['1–9', 'Real dice, or place the ringed die'],
      ['0', 'Take a die back'],
    ],
    summary: visAVis,
  },
};

export const KINDS = Object.keys(GAMES) as GameKind[];

/** Sends a move to one game. Resolves true once it is saved and drawn. */
export type Play<Move> = (move: Move, typing?: string) => Promise<boolean>;
