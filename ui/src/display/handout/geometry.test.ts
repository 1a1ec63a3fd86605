import { expect, test } from 'vitest';
import { panned, place, spotAt, zoomed } from './geometry';

const map = { picture: { width: 400, height: 300 }, room: { width: 1600, height: 900 } };

test('a whole picture is as large as fits, in the middle', () => {
  expect(place(map, {})).toEqual({ x: 200, y: 0, width: 1200, height: 900 });
});

test('zooming keeps the spot under the pointer where it is', () => {
  const about = { x: 1000, y: 300 };
  const closer = zoomed(map, {}, 4, about);
  const [before, after] = [spotAt(map, {}, about), spotAt(map, closer, about)];
  expect(Math.hypot(before.x - after.x, before.y - after.y)).toBeLessThan(2);
});

test('zooming stops at both ends, and all the way out is no zoom at all', () => {
  const corner = { x: 0, y: 0 };
  expect(zoomed(map, { zoom: 700 }, 2, corner).zoom).toBe(800);
  expect(zoomed(map, { zoom: 150, centre: corner }, 0.5, corner)).toEqual({});
});

test('a drag moves the picture as far as the pointer, and never off an edge', () => {
  const from = { zoom: 200 };
  expect(place(map, panned(map, from, { x: 120, y: 0 })).x - place(map, from).x).toBe(120);
  expect(place(map, panned(map, from, { x: 9999, y: 9999 }))).toMatchObject({ x: 0, y: 0 });
});
