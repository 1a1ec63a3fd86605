import { expect, test } from 'vitest';
import { NAME_HEIGHT, strip, wall } from './layout';

// The space that the stage leaves for clocks on a screen of this size.
const space = (width, height) => [width - height / 10, height * 0.79, height / 40];

test.each([
  [1024, 768],
  [1920, 1080],
  [3840, 2160],
  [1080, 1920],
])('at %i×%i every page of clocks fits and can be read', (...screen) => {
  const [width, height, unit] = space(...screen);
  for (let count = 1; count <= 60; count++) {
    const { perPage, columns, dial, text } = wall(count, width, height, unit);
    expect(columns * dial).toBeLessThanOrEqual(width);
    expect(Math.ceil(perPage / columns) * (dial + NAME_HEIGHT * text)).toBeLessThanOrEqual(height);
    expect(text).toBeGreaterThanOrEqual(unit);
    expect(dial).toBeGreaterThanOrEqual(4 * unit);
  }
});

test('twelve clocks share one 1080p page at 160 px or more', () => {
  const { perPage, dial } = wall(12, ...space(1920, 1080));
  expect(perPage).toBe(12);
  expect(dial).toBeGreaterThanOrEqual(160);
});

test('a space that has not been measured yet still gives a page', () => {
  expect(wall(5, 0, 0, 0).perPage).toBeGreaterThan(0);
  expect(strip(5, 0, 0, 0).perPage).toBeGreaterThan(0);
});
