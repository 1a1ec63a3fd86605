import type { GameKeys } from '$ui/games/kit/game';

export const keys = {
  nextResource: {
    name: 'Activate the next resource',
    keys: ['R'],
    thenEnter: true,
    repeats: true,
    during: 'a roll',
  },
  fillPool: {
    name: 'Activate the next three resources',
    help: 'Activate resources up to the pool limit, or three',
    keys: ['A'],
    thenEnter: true,
    during: 'a roll',
  },
  oneEach: {
    name: 'One intention for each die',
    keys: ['E'],
    thenEnter: true,
    during: 'placing dice',
  },
  allInOne: {
    name: 'All dice in one intention',
    keys: ['O'],
    thenEnter: true,
    during: 'placing dice',
  },
  thwartMost: {
    name: 'The defence that thwarts the most',
    keys: ['T'],
    thenEnter: true,
    during: 'placing dice',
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
