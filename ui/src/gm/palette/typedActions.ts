// The palette's actions that take the rest of the typed line: a new clock, a roll and a new player.
import type { Action, Refusal, RollReading, Shape, Visibility } from '$ui/protocol';
import { readingText } from '$ui/components/dice/rollText';
import { SHAPES, whoSees } from '$ui/gm/commands/clocks';
import {
  EXAMPLES,
  jotAction,
  lineText,
  type ClockLine,
  type LineReading,
} from '$ui/gm/commands/newClock';
import { newId } from '$ui/lib/ids';
import { afterVerb, type PaletteAction } from './rows';

const newVerbs = (shape: Shape): string[] => [`New ${shape}`, `add ${shape}`];
export const ROLL = ['Roll'];
const ADD_PLAYER = ['Add player', 'new player'];

/** The new clock, counter or track that is being typed. Its line is empty if there is none. */
export function typedClock(typed: string, visibility: Visibility): ClockLine {
  const [shape = 'clock'] = SHAPES.find(([shape]) => afterVerb(typed, newVerbs(shape))) ?? [];
  return { line: afterVerb(typed, newVerbs(shape)) ?? '', shape, visibility };
}

interface Host {
  typed: string;
  /** Puts text in the palette's field. */
  type: (text: string) => void;
  /** Sends the action, and closes the palette unless it is refused. */
  act: (action: Action) => unknown;
  roll: (line: string) => unknown;
  privateRoll: boolean;
  /** How Rust reads the typed roll, or why it cannot. */
  dice: { answer: RollReading | null; refusal: Refusal | null };
  /** Who sees a new clock whose line does not say, and how Rust reads the typed one. */
  visibility: Visibility;
  reading: LineReading | null;
}

export function typedActions({
  typed,
  type,
  act,
  roll,
  privateRoll,
  dice,
  visibility,
  reading,
}: Host): PaletteAction[] {
  function row(
    verbs: string[],
    example: string,
    withText: (text: string) => Pick<PaletteAction, 'name' | 'hint' | 'run'>,
  ): PaletteAction {
    const text = afterVerb(typed, verbs);
    if (text) return { verbs, object: text, stays: true, ...withText(text) };
    return {
      verbs,
      name: `${verbs[0]}…`,
      tag: example,
      stays: true,
      run: () => type(`${verbs[0]} `),
    };
  }

  return [
    // Counters and tracks are offered only once something is typed.
    ...SHAPES.filter(([shape]) => shape === 'clock' || typed.trim()).map(([shape]) =>
      row(newVerbs(shape), EXAMPLES[shape], (line) => ({
        name: `New ${shape}: ${reading?.name ?? line}`,
        hint: reading
          ? `${lineText(reading).replace(/^a /, 'A ')}. ${whoSees(reading.visibility, shape)}.`
          : undefined,
        run: () => act(jotAction({ line, shape, visibility })),
      })),
    ),
    row(ROLL, '2d6 + 1', (line) => ({
      name: `Roll ${line}`,
      hint: dice.answer
        ? `${readingText(dice.answer)}. ${privateRoll ? 'For you alone' : 'In the open'}.`
        : dice.refusal?.message,
      run: () => roll(line),
    })),
    row(ADD_PLAYER, 'a name', (name) => ({
      name: `Add the player ${name}`,
      hint: 'The table will see the name.',
      run: () => act({ type: 'add_player', id: newId(), name }),
    })),
  ];
}
