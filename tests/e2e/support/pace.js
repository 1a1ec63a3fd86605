// The app ignores a second press within half a second, so a test that means two presses waits.
import { setTimeout as sleep } from 'node:timers/promises';

export const PAUSE = 520;
/** A little more than the app takes for the same spot, in pixels. */
const NEAR = 50;

export class Pace {
  #last = {};

  /** Does `press`, first waiting if it could be taken for a repeat of the last one. */
  async press({ key, lastKey = key, box, x = 0, y = 0 }, press) {
    const spot = box && { x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y };
    const last = this.#last;
    const [was, now] = [last.spot, spot];
    const inBox =
      was &&
      now &&
      Math.abs(was.x - (box.x + box.width / 2)) <= box.width / 2 &&
      Math.abs(was.y - (box.y + box.height / 2)) <= box.height / 2;
    const near = inBox || (was && now && Math.hypot(was.x - now.x, was.y - now.y) <= NEAR);
    const since = box ? last.spotTime : last.keyTime;
    if (near || (key && key === last.key)) await sleep(Math.max(0, since + PAUSE - Date.now()));
    const result = await press();
    Object.assign(
      last,
      box ? { spot, spotTime: Date.now() } : { key: lastKey, keyTime: Date.now() },
    );
    return result;
  }
}
