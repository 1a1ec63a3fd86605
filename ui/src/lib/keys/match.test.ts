import { expect, test } from 'vitest';
import { keyHint, keyLabel } from './definition';
import { isKeyOf, matchIndex } from './match';
import menus from './menus.json';
import { COMMANDS, KEYS } from './registry';

function press(key: string, code: string, ...held: string[]): KeyboardEvent {
  const getModifierState = (modifier: string): boolean => held.includes(modifier);
  return { key, code, getModifierState } as KeyboardEvent;
}

test.each([
  ['a letter', COMMANDS.blackout, press('b', 'KeyB'), 0],
  ['a capital', COMMANDS.blackout, press('B', 'KeyB', 'Shift'), 0],
  ['a letter with Ctrl', COMMANDS.blackout, press('b', 'KeyB', 'Control'), -1],
  ['a letter with Alt', COMMANDS.blackout, press('b', 'KeyB', 'Alt'), -1],
  ['a Russian letter, by its position', COMMANDS.blackout, press('и', 'KeyB'), 0],
  ['a Dvorak letter, by its name', COMMANDS.blackout, press('x', 'KeyB'), -1],
  ['a German Z', COMMANDS.undo, press('z', 'KeyY', 'Control'), 0],
  ['⌘ as Mod', COMMANDS.undo, press('z', 'KeyZ', 'Meta'), 0],
  ['redo, which is not undo', COMMANDS.undo, press('Z', 'KeyZ', 'Control', 'Shift'), -1],
  ['a second key', COMMANDS.redo, press('y', 'KeyY', 'Control'), 1],
  ['a sign that needs Shift', COMMANDS.larger, press('+', 'Equal', 'Control', 'Shift'), 0],
  ['a comma', COMMANDS.settings, press(',', 'Comma', 'Control'), 0],
  ['a French digit', KEYS.realDice, press('4', 'Digit4', 'Shift'), 4],
  ['Alt, Shift and a digit', KEYS.tickClock, press('#', 'Digit3', 'Alt', 'Shift'), 2],
  ['Ctrl and a French 2', KEYS.goToPage, press('é', 'Digit2', 'Control'), 1],
  ['Ctrl and a French 0', COMMANDS.usual_size, press('à', 'Digit0', 'Control'), 0],
  ['Ctrl and a Swiss +', KEYS.goToPage, press('+', 'Digit1', 'Control', 'Shift'), -1],
  ['Alt and a French 2', KEYS.tickClock, press('é', 'Digit2', 'Alt'), 1],
  ['a German AltGr 2', KEYS.tickClock, press('²', 'Digit2', 'Alt', 'Control'), -1],
  ['Alt, Shift and a Russian 3', KEYS.tickClock, press('№', 'Digit3', 'Alt', 'Shift'), 2],
  ['Space', KEYS.liftLaptopCover, press(' ', ''), 0],
  ['Esc with a modifier', KEYS.dismiss, press('Escape', 'Escape', 'Control'), 0],
])('matching %s', (_, entry, event, index) => {
  expect(matchIndex(event, entry)).toBe(index);
});

test('the release of a peek key is recognised on a Russian keyboard too', () => {
  expect(isKeyOf(press('ы', 'KeyS'), KEYS.peekAtNote)).toBe(true);
  expect(isKeyOf(press('в', 'KeyD'), KEYS.peekAtNote)).toBe(false);
});

test('a hint is one key of a range, and a label is the whole range', () => {
  const hints = [-1, 0, 8, 9].map((index) => keyHint(KEYS.tickClock, index));
  expect(hints).toEqual(['', 'Alt 1', 'Alt 9', '']);
  expect(keyLabel(KEYS.tickClock)).toBe('Alt 1–9');
});

test('every menu item is a command', () => {
  const commands = menus.flatMap(({ items }) => items.map(({ command }) => command));
  expect(Object.keys(COMMANDS)).toEqual(expect.arrayContaining(commands));
});
