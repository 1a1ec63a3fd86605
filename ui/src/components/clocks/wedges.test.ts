import { expect, test } from 'vitest';
import { wedgePath } from './wedges';

/** The angles, in turns clockwise from the top, at which a wedge's rim starts and ends. */
function span(path) {
  const [, x1, y1, large, x2, y2] = /^M(\S+) (\S+?)A\S+ \S+ 0 (\d) 1 (\S+) (\S+?)L/.exec(path);
  const turn = (x, y) => (Math.atan2(x, -y) / (2 * Math.PI) + 1) % 1;
  return [turn(x1, y1), turn(x2, y2), large === '1'];
}

test('every wedge of every size fills most of its own share of the dial, and no other', () => {
  for (let segments = 1; segments <= 48; segments++)
    for (let index = 0; index < segments; index++) {
      const [from, to, large] = span(wedgePath(index, segments));
      expect(from).toBeGreaterThan(index / segments);
      expect(to).toBeLessThan((index + 1) / segments);
      expect(to - from).toBeGreaterThan(0.8 / segments);
      expect(large).toBe(segments === 1);
    }
});
