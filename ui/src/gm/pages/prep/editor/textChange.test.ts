import { expect, test } from 'vitest';
import { changeBetween, merged, placeIn, withEndingsOf } from './textChange';

test('a change never splits a character', () => {
  expect(changeBetween('a😀b', 'a😁b')).toEqual({ from: 1, to: 3, insert: '😁' });
});

test.each([
  ['before the typing', 'a b c!', 'A b c', 'A b c!'],
  ['after the typing', 'aaa b c', 'a b [[C]]', 'aaa b [[C]]'],
  ['at the caret', 'a b c typed', 'a b c![]()', 'a b c![]() typed'],
  ['over the same words', 'a mine c', 'a %%theirs%% c', 'a mine c'],
  ['that is the typing', 'a b c d', 'a b c d', 'a b c d'],
])('merging a change %s', (_, typed, changed, expected) => {
  expect(merged('a b c', typed, changed)).toBe(expected);
});

test('a note from Windows keeps its line endings', () => {
  expect(withEndingsOf('a\r\nb', 'a\nb\nc')).toBe('a\r\nb\r\nc');
  expect([1, 2, 4].map((place) => placeIn('a\r\nb\r\nc', place))).toEqual([1, 3, 6]);
});
