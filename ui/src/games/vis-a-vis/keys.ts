import type { GameKeys } from '$ui/games/kit/game';

export const keys = {
  nextResource: {
    name: 'Activate the next resource',
    keys: ['R'],
    thenEnter: true,
    repeats: true,
    during: 'a roll',
  },
  placeDie: {
    name: 'Place the selected die',
    help: 'Real dice, or place the selected die',
    keys: ['1–9'],
    repeats: true,
    during: 'placing dice',
  },
  takeDieBack: {
    name: 'Take a die back',
    keys: ['0', 'Backspace'],
    repeats: true,
    during: 'placing dice',
  },
} satisfies GameKeys;
