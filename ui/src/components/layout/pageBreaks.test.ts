import { expect, test } from 'vitest';
import { breakPages, type Span } from './pageBreaks';

const lines = (count: number, from = 0): Span[] =>
  Array.from({ length: count }, (_, line) => ({
    top: from + line * 20,
    bottom: from + line * 20 + 20,
  }));
const holds = (page: Span, piece: Span) => page.top <= piece.top && page.bottom >= piece.bottom;

test('pages are cut between lines', () => {
  expect(breakPages(lines(7), 70).map(({ top }) => top)).toEqual([0, 60, 120]);
});

test('where two columns’ lines never end together, each line is still whole on some page', () => {
  const pieces = [...lines(12), ...lines(12, 10)];
  const pages = breakPages(pieces, 75);
  for (const piece of pieces) expect(pages.some((page) => holds(page, piece))).toBe(true);
  for (const { top, bottom } of pages) expect(bottom - top).toBeLessThanOrEqual(75);
});

test('a piece taller than the room is sliced, and a room of no height still ends', () => {
  expect(breakPages([{ top: 0, bottom: 250 }], 100)).toHaveLength(3);
  expect(breakPages(lines(2), -5).at(-1)?.bottom).toBeGreaterThanOrEqual(39);
});
