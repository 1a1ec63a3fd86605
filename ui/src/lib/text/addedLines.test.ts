import { expect, test } from 'vitest';
import { addedLines } from './addedLines';

test.each([
  ['', 'a', 'a'],
  ['abc', 'abc', ''],
  ['abc', 'abcde', 'de'],
  ['abc', 'bcd', 'd'],
  ['abc', 'abcc', 'c'],
  ['abc', 'ab', ''],
  ['bcd', 'abc', ''],
])('from %j to %j adds %j', (before, now, added) => {
  expect(addedLines([...before], [...now]).join('')).toBe(added);
});
