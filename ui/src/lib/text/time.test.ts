import { expect, test } from 'vitest';
import { day, hour, moment } from './time';

test('times are written in the local zone, and an impossible one is left out', () => {
  const at = new Date(2026, 11, 5, 7, 4).getTime() / 1000;
  expect([day(at), hour(at), moment(at)]).toEqual([
    '5 December 2026',
    '07:04',
    '5 Dec 2026, 07:04',
  ]);
  expect(moment(9e15)).toBe('');
});
