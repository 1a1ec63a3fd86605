import type { GameKeys } from '$ui/games/kit/game';

export const keys = {
  peekAtSecret: { name: 'Hold to peek at the SECRET', keys: ['S'], held: true, during: 'a turn' },
  peekAtPrep: { name: 'Hold to peek at your prep', keys: ['P'], held: true, during: 'a turn' },
  write: { name: 'Write what is face down', keys: ['W'], during: 'a turn' },
  // Not bare letters: the GM is usually in a field, and taking an idea can make it public.
  idea: { name: 'An idea, or another', keys: ['Mod I'], anywhere: true, during: 'a turn' },
  takeIdea: { name: 'Take the idea', keys: ['Mod E'], anywhere: true, during: 'a turn' },
  judgeDie: {
    name: 'A judge’s two dice',
    keys: ['4', '6', '8', '0'],
    choices: true,
    repeats: true,
    during: 'judging',
  },
  vote: {
    name: 'The speaker’s vote',
    keys: ['Y', 'N'],
    choices: true,
    thenEnter: true,
    during: 'a vote',
  },
  voteTotal: {
    name: 'A vote’s total',
    help: 'A real roll, or a vote’s total',
    keys: ['0–9'],
    during: 'a vote',
  },
} satisfies GameKeys;
