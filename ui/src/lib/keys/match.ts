// Whether a key press is one of a registry entry's keys.
import { matchKeyBindingPress, type KeyBindingPress } from 'tinykeys';
import { eventKey, expandKeys, type KeyDefinition } from './definition';

const isNonLatin = (event: KeyboardEvent): boolean => /^[^ -~]$/.test(event.key);

/** Whether the event is for one of the entry's keys, whichever modifiers are held. */
export function isKeyOf(event: KeyboardEvent, definition: KeyDefinition): boolean {
  return expandKeys(definition).some(
    (key) =>
      eventKey(key).toUpperCase() === event.key.toUpperCase() ||
      (isNonLatin(event) && event.code === `Key${key}`),
  );
}

/** The place of the pressed key in `expandKeys(definition)`, or -1. Modifiers must match. */
export function matchIndex(event: KeyboardEvent, definition: KeyDefinition): number {
  // Esc covers and dismisses whatever else is held down.
  if (definition.inDialogs) return isKeyOf(event, definition) ? 0 : -1;
  const nonLatin = isNonLatin(event);
  return expandKeys(definition).findIndex((key) =>
    pressesOf(key, nonLatin).some((press) => matchKeyBindingPress(event, press)),
  );
}

/** The ways to press a key, as tinykeys writes them. */
function pressesOf(key: string, nonLatin: boolean): KeyBindingPress[] {
  const modifiers = key.split(' ');
  const name = modifiers.pop() ?? '';
  const [mod, alt, shift] = ['Mod', 'Alt', 'Shift'].map((held) => modifiers.includes(held));
  const letter = /^[A-Z]$/.test(name);

  let target = eventKey(name);
  // On a Russian or Greek keyboard, a letter is known by its position.
  if (letter && nonLatin) target = `Key${name}`;
  // So is a digit with Alt, since Alt and Shift change what it types.
  const digit = /^\d$/.test(name);
  if (alt && digit) target = `Digit${name}`;

  // Some Linux layouts report Alt as Meta as well.
  const holds = mod ? [['Control'], ['Meta']] : alt ? [['Alt'], ['Alt', 'Meta']] : [[]];
  // Many layouts need Shift for digits and signs, so Shift must match only with Mod and a letter.
  const shifts = mod && letter ? [shift ? ['Shift'] : []] : [[], ['Shift']];
  return holds.flatMap((held): KeyBindingPress[] => [
    ...shifts.map((shifted): KeyBindingPress => [[...held, ...shifted], target]),
    // A French keyboard's top row types é or à without Shift.
    ...(mod && digit ? [[held, `Digit${name}`] satisfies KeyBindingPress] : []),
  ]);
}
