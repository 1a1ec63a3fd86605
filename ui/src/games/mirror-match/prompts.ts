// What the GM is told to say and do. Examples are only suggestions, and are never filled in.
import type { Act, CharacterView, DreamPart, Question } from '$ui/protocol';

export interface Prompt {
  say: string;
  examples?: string[];
}

export const ACTS: Record<Act, string> = {
  first: 'First scene',
  second: 'Second scene',
  interlude: 'Interlude',
  ending: 'Ending',
};

export const OUTLINE = [
  ['Dreams', 'Each character dreams of a mirror-self who thrives on what they despise.'],
  ['Deal', 'You write a SECRET about each mirror-self. Another player holds it.'],
  ['Scenes', 'Two each. The other players judge them by putting dice in a cup, unseen.'],
  ['Votes', 'Did each character do any good, and how like their mirror-self were they?'],
  ['Interludes', 'The votes become the dice with which each mirror-self meets a threat.'],
  ['Endings', 'Each story closes. The SECRETs are destroyed, and nobody learns their own.'],
] as const;

export const DREAM: Record<DreamPart, Prompt & { name: string }> = {
  despised: {
    name: 'What they despise',
    say: '“Asleep, you meet your own face in a mirror, from a world where the thing you hate about ours has won. What is that thing?”',
    examples: ['snobbery', 'waste', 'being watched'],
  },
  mirror_self: {
    name: 'The mirror-self',
    say: '“Over there you help to run it, and you love the work. Who are you, and whom do you serve?”',
    examples: ['doorkeeper of the only club that matters'],
  },
  triumph: {
    name: 'Their triumph',
    say: '“Your reflection has had a wonderful week. What did they pull off?” Ask on until you know them.',
    examples: ['had an old friend turned away, in the rain'],
  },
  grind: {
    name: 'The daily grind',
    say: '“The alarm goes, and you are yourself again. What eats up your days?”',
    examples: ['night shifts', 'two buses', 'a sick parent'],
  },
};

export const INSTITUTION = {
  say: 'Together, name the thing at its fullest and its absence.',
  example: { high: 'SNOBBERY', low: 'welcome' },
};

/** These examples show only in the card's editor, or its player could guess the SECRET from them. */
export const SECRET = {
  say: 'Alone, name the personal quality that lets the mirror-self thrive there.',
  example: { high: 'FEARLESS', low: 'timid' },
  more: 'Or: PATIENT/hasty, CHARMING/blunt, COLD/tender.',
};

export function framing({ player, institution, mirror, scenes }: CharacterView, act: Act): Prompt {
  const [name, foe] = [player.label, institution.high];
  switch (act) {
    case 'first':
      return {
        say: `Find a moment in ${name}’s ordinary day when ${foe} is in the way, and their SECRET would be just the tool for it.`,
        examples: ['a counter about to close', 'a staff meeting', 'a letter from the landlord'],
      };
    case 'second':
      return {
        say: `Pick up ${name}’s story where it stopped, and tempt them with their SECRET again. Echo the other stories, but keep their people apart.`,
        examples: ['the bill arrives', 'someone saw', 'a superior takes an interest'],
      };
    case 'interlude':
      return {
        say: `${mirror?.played_by?.label ?? 'Another player'} plays ${name}’s mirror-self. Show them a threat to ${foe} that they are well placed to stamp out, and roll when it comes to a head.`,
        examples: ['a clerk with copies', 'a song going round', 'a protégé with doubts'],
      };
    case 'ending': {
      const crushed = scenes[2].rolls.at(-1)?.outcome === 'win';
      return {
        say: `In the mirror, ${foe} ${crushed ? 'stamped out its threat' : 'has a crack in it'}. Agree with ${name} how that echoes in their own life, and play one last scene, with no dice.`,
        examples: crushed
          ? ['a small refusal that nobody sees', 'a promotion, accepted']
          : ['a rule quietly dropped', 'a stranger who follows their lead'],
      };
    }
  }
}

export function conflict({ player, institution }: CharacterView): Prompt {
  return {
    say: `Play until ${player.label} crosses someone who serves ${institution.high}. Then the others fill the cup.`,
  };
}

export const REAL_CUP =
  'Each judge hides two dice in it: a player die for how far the SECRET they hold fits what was done, and a GM die for how strongly the INSTITUTION stood in the way.';

export function escalation(act: Act): string {
  const then =
    act === 'interlude'
      ? 'roll the same dice again'
      : 'fill the cup afresh, judging only that part';
  return `Interrupt with something that makes matters worse, such as a witness or a deadline. Play on, then ${then}.`;
}

export function ballot({ player, institution }: CharacterView, question: Question): string {
  return question === 'impeded'
    ? `Has ${player.label} impeded ${institution.high}?`
    : `Is ${player.label} the same as their mirror-self, or the opposite?`;
}

export const VOTING: Record<Question, Prompt> = {
  impeded: {
    say: 'Ask each of the others: “Is it any weaker for what they did, or as strong as ever?” Each “impeded” shrinks the mirror-self’s dice.',
  },
  same: {
    say: 'Each of the others reads the SECRET in silence and says one word: same or opposite. No reasons. Each “same” gives the mirror-self a die.',
  },
};
