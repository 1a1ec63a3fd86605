// What the GM is told to say and do. Examples are only suggestions, and are never filled in.
import type {
  Act,
  CharacterView,
  DreamPart,
  Id,
  IdeaTopic,
  MirrorMatchView,
  Question,
} from '$ui/protocol';
import { characterOf, nameOf } from './game';

export interface Prompt {
  say: string;
  /** For the GM to bear in mind, and not to read out. */
  aside?: string;
  examples?: string[];
}

export const ACTS: Record<Act, string> = {
  first: 'First scene',
  second: 'Second scene',
  interlude: 'Interlude',
  ending: 'Ending',
};

export const OUTLINE = [
  [
    'Dreams',
    'The characters are strangers in one world. Each dreams of a mirror-self who thrives on what they despise.',
  ],
  ['Deal', 'You write a SECRET about each mirror-self. Another player holds it.'],
  ['Scenes', 'Two each. The other players judge them by putting dice in a cup, unseen.'],
  ['Votes', 'Did each character do any good, and how like their mirror-self were they?'],
  [
    'Interludes',
    'The worlds never touch, but they resonate: the votes become the dice with which each mirror-self meets a threat.',
  ],
  ['Endings', 'Each story closes. The SECRETs are destroyed, and nobody learns their own.'],
] as const;

export const DREAM: Record<DreamPart, Prompt & { name: string }> = {
  despised: {
    name: 'What they despise',
    say: '“Asleep, you meet your own face in a mirror, from a world where the thing you hate about ours has won. What is that thing?”',
    aside: 'It is no crisis, but a vice so widespread that most people never notice it.',
    examples: ['snobbery', 'waste', 'being watched'],
  },
  mirror_self: {
    name: 'The mirror-self',
    say: '“Over there you help to run it, and you love the work. Who are you, and whom do you serve?”',
    aside: 'There the vice is out in the open, and admired.',
    examples: ['doorkeeper of the only club that matters'],
  },
  triumph: {
    name: 'Their triumph',
    say: '“Your reflection has had a wonderful week. What did they pull off?” Ask on until you know them.',
    examples: ['had an old friend turned away, in the rain'],
  },
  grind: {
    name: 'The daily grind',
    say: '“The alarm goes, and you are yourself again. What are you called, and what eats up your days?”',
    examples: ['night shifts', 'two buses', 'a sick parent'],
  },
};

export const INSTITUTION = {
  say: 'Together, name the thing at its fullest and its absence.',
  example: { high: 'SNOBBERY', low: 'welcome' },
};

/** The example shows only in the card's editor, or its player could guess the SECRET from it. */
export const SECRET = {
  say: 'Alone, name the personal quality that lets the mirror-self thrive there.',
  aside: 'It must work with the INSTITUTION, never against it.',
  example: { high: 'FEARLESS', low: 'timid' },
};

/** What each kind of idea is for, and what taking one does. */
export const TOPICS: Record<IdeaTopic, { name: string; goes: string }> = {
  institution: { name: 'the INSTITUTION', goes: 'It becomes the card.' },
  secret: { name: 'the SECRET', goes: 'It becomes the card.' },
  grind: { name: 'the daily grind', goes: 'It joins the dream.' },
  first_scene: { name: 'the first scene', goes: 'It joins your prep.' },
  second_scene: { name: 'the second scene', goes: 'It joins your prep.' },
  interlude: { name: 'the threat', goes: 'It joins your prep.' },
  escalation: { name: 'the escalation', goes: 'It joins your prep.' },
};

export function framing(character: CharacterView, act: Act): Prompt {
  const { player, institution, mirror, scenes } = character;
  const [name, foe] = [nameOf(character), institution.high];
  // A second scene has nothing to pick up if the first was skipped.
  switch (act === 'second' && scenes[0].progress === 'skipped' ? 'first' : act) {
    case 'first':
      return {
        say: `Find a moment in ${name}’s ordinary day when ${foe} is in the way, and their SECRET would be just the tool for it.`,
        aside:
          'The characters are strangers in one world. They may share a street or a bus, but never a story.',
      };
    case 'second':
      return {
        say: `Pick up ${name}’s story where it stopped, and tempt them with their SECRET again.`,
        aside: `The stories resonate but never meet, as the worlds do: a push against ${foe} here may be felt in the mirror.`,
      };
    case 'interlude':
      return {
        say: `${mirror?.played_by?.label ?? 'Another player'} plays ${name}’s mirror-self. Show them a threat to ${foe} that they are well placed to stamp out, and roll when it comes to a head.`,
        aside: `Invite them to borrow ${name}’s ways: a turn of phrase, a habit, a gesture.`,
      };
    case 'ending': {
      const crushed = scenes[2].rolls.at(-1)?.outcome === 'win';
      return {
        say: `In the mirror, ${foe} ${crushed ? 'stamped out its threat' : 'has a crack in it'}. The worlds resonate, so agree with ${player.label} how that is felt in ${character.name ? `${name}’s` : 'their own'} life, and play one last scene, with no dice.`,
        examples: crushed
          ? ['a small refusal that nobody sees', 'a promotion, accepted']
          : ['a rule quietly dropped', 'a stranger who follows their lead'],
      };
    }
  }
}

export function conflict(character: CharacterView, called: boolean): Prompt {
  const [name, foe] = [nameOf(character), character.institution.high];
  return {
    say: called
      ? `The others judge what ${name} did, and fill the cup. Then ${character.player.label} shakes it.`
      : `Play until ${name} crosses someone who serves ${foe}. That is the conflict, and the others fill the cup for it.`,
  };
}

const JUDGING =
  'a player die for how far the SECRET held fits what was done, and a GM die for how strongly the INSTITUTION stood in the way. A d4 is not at all, and a d10 through and through.';

export const REAL_CUP = `Each of the other players hides two dice in it: ${JUDGING}`;

export const EMPTIED =
  'The cup was emptied before its roll, as a restart does: unrolled dice are never saved. Every judge gives theirs again.';

export const PASSING_THE_CARD =
  'The paper card goes round face down, skipping the player it is about, and then back to its holder.';

/** What this player has to do in the scene in hand, if their buttons do not say. */
export function cueFor(game: MirrorMatchView, you: Id): string | null {
  const active = characterOf(game, game.active);
  if (!active) return null;
  const name = nameOf(active);
  if (game.act === 'interlude' && active.mirror?.played_by?.id === you)
    return `You play ${name}’s mirror-self, and shake the cup. Borrow ${name}’s ways: a turn of phrase, a habit, a gesture.`;
  if (!game.cup?.called) return null;
  if (you === game.active) return 'The others fill the cup, and you shake it.';
  return game.settings.real_cup ? `Hide two dice in the cup: ${JUDGING}` : null;
}

export function escalation(act: Act): string {
  const then =
    act === 'interlude'
      ? 'roll the same dice again'
      : 'fill the cup afresh, judging only that part';
  return `Interrupt with something that makes matters worse, such as a witness or a deadline. Play on, then ${then}.`;
}

export function ballot(character: CharacterView, question: Question): string {
  return question === 'impeded'
    ? `Has ${nameOf(character)} impeded ${character.institution.high}?`
    : `Is ${nameOf(character)} the same as their mirror-self, or the opposite?`;
}

export const VOTING: Record<Question, Prompt> = {
  impeded: {
    say: 'Ask each of the others: “Is it any weaker for what they did, or as strong as ever?” Each “impeded” shrinks the mirror-self’s dice.',
  },
  same: {
    say: 'Each of the others reads the SECRET in silence and says one word: same or opposite. No reasons. Each “same” gives the mirror-self a die.',
  },
};
