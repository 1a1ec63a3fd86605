// `OBVERSE_LAG=150` holds frames, answers and news back by that many milliseconds. A test that looks
// before the page is ready then fails on a quick machine too.
import { setTimeout as sleep } from 'node:timers/promises';

export const LAG = Number(process.env.OBVERSE_LAG) || 0;

/** Waits `times` lags. Waits of one length end in the order that they began. */
export const lag = (times = 1) => LAG && sleep(LAG * times);

/** Runs in the page. */
export function delayFrames(by) {
  if (!by || window.framesAreLate) return;
  const { requestAnimationFrame: atFrame, setTimeout: later } = window;
  window.requestAnimationFrame = (draw) => later(() => atFrame(draw), by);
  window.framesAreLate = true;
}
