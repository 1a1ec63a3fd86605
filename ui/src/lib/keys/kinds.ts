// What sort of key an event is for, on any layout.

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];

export const isModifier = ({ key }: KeyboardEvent): boolean => MODIFIERS.includes(key);

/** Whether the press would put something in a text field. */
export function isCharacter(event: KeyboardEvent): boolean {
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  return /^(.|Dead)$/u.test(event.key) && (!chord || event.getModifierState('AltGraph'));
}

export const isLetter = (event: KeyboardEvent): boolean =>
  isCharacter(event) && /^\p{L}$/u.test(event.key);

export const isDigit = (event: KeyboardEvent): boolean =>
  isCharacter(event) && /^\d$/.test(event.key);

export const isEnter = ({ key }: KeyboardEvent): boolean => key === 'Enter';

/** The same for two presses of one key with the same modifiers. Shift makes no difference. */
export const chordOf = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string =>
  [key.toUpperCase(), ctrlKey, metaKey, altKey].join();
