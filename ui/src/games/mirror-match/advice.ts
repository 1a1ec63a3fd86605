// Advice for a first-time GM that is too long to keep in view.
import type { MirrorMatchView } from '$ui/protocol';
import { castOf } from './game';

export interface Advice {
  title: string;
  points: [name: string, text: string][];
}

export const FRAMING_EXAMPLE: Advice = {
  title: 'An example of framing a scene',
  points: [
    [
      'You know',
      'Odile drives a school bus and despises SNOBBERY. In this example her SECRET is GATECRASHING.',
    ],
    [
      'Her day',
      'She is driving the choir to a concert at a private club, where the one scholarship girl is told to wait in the bus.',
    ],
    [
      'The opening',
      'Leave the SECRET’s tool lying about, and never name it: the kitchen door is propped open, and a spare caterer’s jacket hangs on it.',
    ],
    [
      'You say',
      '“The girl is pretending to read. Inside, they are tuning up. Across the yard a cook wedges a door open and wanders off. What do you do?”',
    ],
    [
      'The conflict',
      'Odile may sneak her in, plead or drive off, and any of them is a good scene. When the club’s steward stands in her way, call for the cup.',
    ],
  ],
};

export function realTable(game: MirrorMatchView): Advice {
  const players = castOf(game).length;
  return {
    title: 'Playing with a real cup and cards',
    points: [
      [
        'You need',
        `A cup that nobody can see into, two index cards a player, and d4s, d6s, d8s and d10s in two colours. ${players} of each size in the player colour and ${players - 1} in the GM colour always suffice.`,
      ],
      [
        'The dice',
        'A d4 says “not at all”, and a d10 “through and through”. The d6 and d8 lie between.',
      ],
      [
        'Who shakes',
        'The player whose scene it is, who adds no dice. Nor do you. In an interlude, whoever plays the mirror-self shakes.',
      ],
      [
        'The cards',
        'An INSTITUTION stays face up with its player. A SECRET goes face down to its holder after the dreams, goes round the voters for its vote, and returns to its holder until it is destroyed.',
      ],
    ],
  };
}
