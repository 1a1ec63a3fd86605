import type { GameKeys } from '$ui/games/kit/game';

export const keys = {
  choose: { name: 'Call a conflict, or spend a trait', keys: ['1–9'], during: 'a scene' },
  coinFace: {
    name: 'A real coin’s face',
    keys: ['H', 'T'],
    choices: true,
    thenEnter: true,
    during: 'a conflict',
  },
} satisfies GameKeys;
