import { expect, test } from 'vitest';
import { boxOverName, boxSize, GAP, LINE, strip, wall } from './layout';
import { wrapOf } from './wrap';

// The space that the stage leaves for clocks on a screen of this size.
const space = (width, height) => ({
  width: width - height / 10,
  height: height * 0.79,
  unit: height / 40,
});
const named = (name) => wrapOf([[name]], (text) => text.length * 0.56);
const SHORT = named('Dock strike');
const LONG = named('The harbourmaster discovers who forged the manifest of the Kittiwake');

test.each([
  [1024, 768],
  [1920, 1080],
  [3840, 2160],
  [1080, 1920],
])('at %i×%i every page of clocks fits and can be read', (...screen) => {
  const room = space(...screen);
  for (const wrap of [SHORT, LONG, named('W'.repeat(200))])
    for (const count of [...Array(60).keys(), 1999]) {
      const { perPage, columns, dial, text, lines, row } = wall(count + 1, room, wrap);
      const tall = row ?? dial + (lines * LINE + GAP) * text;
      expect(columns * dial).toBeLessThanOrEqual(room.width);
      expect(Math.ceil(perPage / columns) * tall).toBeLessThanOrEqual(room.height);
      expect(text).toBeGreaterThanOrEqual(room.unit);
      expect(dial).toBeGreaterThanOrEqual(4 * room.unit);
    }
});

test('twelve clocks share one 1080p page at 160 px or more, long names and all', () => {
  for (const wrap of [SHORT, LONG]) {
    const { perPage, dial } = wall(12, space(1920, 1080), wrap);
    expect(perPage).toBe(12);
    expect(dial).toBeGreaterThanOrEqual(160);
  }
});

test('a space that has not been measured yet still gives a page', () => {
  expect(wall(5, space(0, 0), SHORT).perPage).toBeGreaterThan(0);
  expect(strip(5, space(0, 0), SHORT).perPage).toBeGreaterThan(0);
});

test('no column is narrower than the longest word', () => {
  const room = space(1024, 768);
  for (let count = 1; count <= 40; count++) {
    const { columns, text, dial, row } = wall(count, room, named('Counterrevolutionaries'));
    expect(room.width / columns - (row ? dial : 0)).toBeGreaterThan(22 * 0.56 * text);
  }
});

test('a track of any size fits its space', () => {
  for (let count = 1; count <= 48; count++) {
    const { size, across } = boxSize(count, { width: 300, height: 120, unit: 27 });
    expect(size * across).toBeLessThanOrEqual(300.001);
    expect(size * Math.ceil(count / across)).toBeLessThanOrEqual(120.001);
  }
});

test('a track in the strip is one row, unless its boxes or its name would have too little room', () => {
  const room = space(1920, 1080);
  function box(boxes, wrap) {
    const layout = strip(3, room, wrap);
    return boxOverName(boxes, layout, { ...room, width: room.width / layout.columns });
  }
  expect(box(9, SHORT)).toBeGreaterThan(room.unit);
  expect(box(40, SHORT)).toBeNull();
  expect(box(9, () => 5)).toBeNull();
});
