// The palette's actions that take the rest of the typed line: a new clock, a roll and a new player.
import type { Action, Answer, Refusal, RollReading, Visibility } from '$ui/protocol';
import { readingText } from '$ui/components/dice/rollText';
import { WHO_SEES } from '$ui/gm/commands/clocks';
import { newId } from '$ui/lib/ids';
import { sizeText } from '$ui/lib/text/clocks';
import { afterVerb, type PaletteAction } from './rows';

export const NEW_CLOCK = ['New clock', 'add clock'];
export const ROLL = ['Roll'];
const ADD_PLAYER = ['Add player', 'new player'];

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
  reading: Extract<Answer, { type: 'read_clock' }> | null;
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
    row(NEW_CLOCK, 'Alarm 6', (line) => ({
      name: `New clock: ${reading?.name ?? line}`,
      hint: reading ? `${sizeText(reading)}. ${WHO_SEES[reading.visibility]}.` : undefined,
      run: () => act({ type: 'jot_clock', id: newId(), line, visibility }),
    })),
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
