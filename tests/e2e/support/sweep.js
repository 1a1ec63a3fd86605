// What the sweeps share: a screen whose clock the test moves, its controls, and a seeded choice.
import assert from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import { until } from './until.js';

/** `OBVERSE_SWEEP=full` tries everything. A number is the seed of another quick sample. */
const FULL = process.env.OBVERSE_SWEEP === 'full';
const FIRST_SEED = Number(process.env.OBVERSE_SWEEP) || 14;
let seed = FIRST_SEED;

/** Makes the choices that follow depend on `name`, and not on how many were made before. */
export function reseed(name) {
  seed = (crc32(name, FIRST_SEED) % 2147483646) + 1;
}

/** A whole number from 0 to below `limit`, from the Park-Miller generator. */
export const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

/** All the items in a full sweep, and otherwise `count` of them. */
export function sample(items, count) {
  if (FULL) return items;
  const left = [...items];
  return Array.from(
    { length: Math.min(count, left.length) },
    () => left.splice(random(left.length), 1)[0],
  );
}

/** Runs in the page: everything that a press can change without asking the core. */
function pageState() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    address: location.hash,
    dialogs: all('dialog[open]', (dialog) => dialog.ariaLabel),
    open: all('details', ({ open }) => open),
    chosen: all('button', (it) =>
      [it.ariaPressed, it.ariaExpanded, it.ariaCurrent].join(''),
    ).join(),
    fields: all('input, textarea, select, [contenteditable=true]', (it) =>
      it.type === 'checkbox' ? it.checked : (it.value ?? it.textContent),
    ),
  };
}

export const BUTTONS = 'button:enabled, summary, a, [type=checkbox], .live [data-wedge]';
export const FIELDS =
  'input:not([type=checkbox], [type=password], [readonly]), textarea, [contenteditable=true]';

/** Runs in the page: the elements that can be reached now, or the one at `place` among them. */
export function usable(selector, place) {
  const top = document.querySelector('dialog[open]') ?? document;
  const all = [...top.querySelectorAll(selector)].filter(
    (it) => !it.closest('[inert]') && it.checkVisibility({ visibilityProperty: true }),
  );
  if (place === undefined)
    return all.map((it, place) => {
      const name = (it.ariaLabel ?? it.textContent).replace(/\s+/g, ' ').trim();
      return {
        place,
        name,
        kind: `${name} ${it.classList}`,
        repeats: it.hasAttribute('data-repeats'),
      };
    });
  all[place].scrollIntoView({ block: 'center' });
  return all[place];
}

/** A page that awaits an answer, and the text area that stands in while the editor loads. */
const UNFINISHED = '[data-busy=true], .writer > textarea';

/** One screen, whose clock moves only when the test says so. */
export class Screen {
  /** Gets to a tour's stop in a new installation. */
  static async reach(app, stop) {
    await app.reinstall();
    return Screen.freeze(app, await stop.reach(app));
  }

  /** Takes a window as it is. `thaw` hands it back. */
  static async freeze(app, window) {
    const screen = new Screen(app, window);
    const { page } = screen;
    // Long lists are finished after their first paint.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    // A clock cannot be paused in its past, which a slow machine may have made of this moment.
    await until(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000));
    await screen.settle();
    return screen;
  }

  constructor(app, window) {
    Object.assign(this, { app, window, page: window.driver.playwright });
  }

  thaw() {
    return this.page.clock.resume();
  }

  async wait(ms) {
    await this.page.clock.runFor(ms);
  }

  /** Waits until everything that was asked has been answered and drawn. */
  async settle() {
    for (let round = 0; round < 2; round++) {
      await until(async () => {
        await this.wait(1);
        assert.equal(await this.page.locator(UNFINISHED).count(), 0);
        assert.equal(this.app.unanswered, 0);
      });
      await this.app.ask('find_log');
    }
  }

  /** Moves the pointer onto one of the `usable` elements, and returns it. */
  async pointAt(selector, place) {
    await this.page.evaluate(async () => void (await document.fonts.ready));
    const element = await this.window.run(usable, selector, place);
    const { x, y, width, height } = await element.boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2);
    return element;
  }

  async press() {
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async state() {
    await this.settle();
    return { requests: [...this.app.requests], ...(await this.page.evaluate(pageState)) };
  }
}
