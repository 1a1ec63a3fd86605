// Judging a page only while it stands still.
import assert from 'node:assert/strict';
import { until } from './until.js';

/** Runs in the page. Returns its HTML once pictures and fonts have loaded and nothing moves. */
export async function atRest() {
  const frame = () => new Promise(requestAnimationFrame);
  const shape = () => document.body.innerHTML;
  for (let [before, still] = ['', 0]; still < 2; before = shape()) {
    await Promise.allSettled([
      document.fonts.ready,
      ...[...document.images].map((it) => it.decode()),
    ]);
    for (const motion of document.getAnimations())
      if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
    await frame();
    still = shape() === before ? still + 1 : 0;
  }
  return shape();
}

/**
 * Returns what `look` finds on a page at rest. If it finds `faults` while the page changes, as when
 * a view arrives and fades in, it looks again.
 */
export const whileStill = (page, look) =>
  until(async () => {
    const before = await page.run(atRest);
    const found = await look();
    const isStill = async () => before === (await page.run(() => document.body.innerHTML));
    assert.ok(found.faults.length === 0 || (await isStill()), `while moving: ${found.faults}`);
    return found;
  });
