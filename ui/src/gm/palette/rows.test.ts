import { expect, test } from 'vitest';
import { paletteRows, type PaletteAction } from './rows';

const run = () => {};
const CLOCKS = ['Alarm bells', 'Alarm', 'Guards II', 'Guards I', 'Van'];
const ACTIONS: PaletteAction[] = [
  ...CLOCKS.map((object) => ({
    name: `Advance ${object}`,
    verbs: ['advance', 'tick'],
    object,
    run,
  })),
  {
    name: 'Start the scene Mara’s end',
    verbs: ['start'],
    object: 'Mara’s end',
    reveals: true,
    run,
  },
  { name: 'Blackout', verbs: ['blackout'], run },
  { name: 'Redo', verbs: ['redo'], run },
];

function enterTakes(typed: string, ...found: string[]) {
  const hits = found.map((name) => ({ name, run }));
  const { items, usual } = paletteRows(
    typed,
    hits,
    [{ name: 'Go to Prep', title: 'Prep', run }],
    ACTIONS,
  );
  return items[usual] && `${items[usual].section}: ${items[usual].name}`;
}

test.each([
  ['advance alarm', 'Do: Advance Alarm'],
  ['Advance  VAN ', 'Do: Advance Van'],
  ['advance guards i', 'Do: Advance Guards I'],
  ['tick bells', 'Do: Advance Alarm bells'],
  ['advance guards', undefined],
  ['advance', undefined],
  ['blackout', 'Do: Blackout'],
  ['start mara’s end', 'Do: Start the scene Mara’s end'],
  ['start mara', undefined],
  ['Mara', undefined],
  ['Star', undefined],
  ['Black', undefined],
  ['Red', undefined],
  ['', 'Go to: Go to Prep'],
])('Enter after “%s” takes %s', (typed, taken) => {
  expect(enterTakes(typed)).toBe(taken);
});

test('a name that is also a command is found, not done', () => {
  expect(enterTakes('blackout', 'The great blackout')).toBe('Go to: The great blackout');
  expect(enterTakes('blackout', 'Evening 2')).toBe('Do: Blackout');
});

test('an exact name comes first', () => {
  expect(enterTakes('prep', 'Preparations')).toBe('Go to: Go to Prep');
  expect(enterTakes('alarm', 'Alarm bells', 'Alarm')).toBe('Go to: Alarm');
});
