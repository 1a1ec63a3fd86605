import type { GameKind } from '$ui/bindings/GameKind';

export const GAMES: Record<GameKind, { name: string; author: string; pitch: string }> = {
  mirror_match: {
    name: 'MirrorMatch',
    author: 'Dan Maruschak',
    pitch: 'Strangers resist what they despise, judged by secrets they never learn.',
  },
  flip: {
    name: 'Flip',
    author: 'John Harper',
    pitch: 'A coin settles each conflict, and traits buy another flip.',
  },
  vis_a_vis: {
    name: 'Vis-a-Vis',
    author: 'Max Lander',
    pitch: 'Rivals race to fill their clocks with schemes and dice.',
  },
};

export const KINDS = Object.keys(GAMES) as GameKind[];

/** Sends a move to one game. Resolves true once it is saved and drawn. */
export type Play<Move> = (move: Move, typing?: string) => Promise<boolean>;
