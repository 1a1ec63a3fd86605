// Drives one window as a person would, finding controls by their names.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { aimAt, outcome } from './aim.js';
import { Pace, PAUSE } from './pace.js';
import { until } from './until.js';

export const KEY = {
  backspace: '\uE003',
  tab: '\uE004',
  enter: '\uE007',
  shift: '\uE008',
  control: '\uE009',
  alt: '\uE00A',
  escape: '\uE00C',
  end: '\uE010',
  home: '\uE011',
  left: '\uE012',
  up: '\uE013',
  right: '\uE014',
  down: '\uE015',
  f1: '\uE031',
  f6: '\uE036',
};

/** Runs in the page: the control with this name, inside whatever is labelled `within`. */
function locate(name, within) {
  const nameOf = (element) => {
    const copy = element.cloneNode(true);
    copy.querySelectorAll('kbd, .hint, [aria-hidden]').forEach((aside) => aside.remove());
    return element.getAttribute('aria-label') ?? copy.textContent.replace(/\s+/g, ' ').trim();
  };
  const top = document.querySelector('dialog[open]') ?? document;
  const labelled = [...top.querySelectorAll('[aria-label]')];
  const scopes = within ? labelled.filter((element) => nameOf(element) === within) : [top];
  const among = (selector) => scopes.flatMap((scope) => [...scope.querySelectorAll(selector)]);
  // The note editor's stand-in would be gone by the time that it was clicked.
  if (name === 'The note’s text' && !top.querySelector('.cm-content')) return null;
  const found = [
    ...among('button, input, textarea, select, summary, [contenteditable=true]'),
    ...among('[aria-label], a'),
  ].find((element) => !element.closest('[inert]') && nameOf(element) === name);
  found?.scrollIntoView({ block: 'center' });
  // A font or an answer that is still on its way may move it.
  return document.fonts.status === 'loaded' && !window.queries ? (found ?? null) : null;
}

export class Page {
  #pace = new Pace();

  constructor(driver) {
    this.driver = driver;
  }

  run(script, ...args) {
    return this.driver.run(script, args);
  }

  /** Runs a library's source in the page. */
  load(source) {
    return this.run(`function () { ${source}; }`);
  }

  reload() {
    return this.driver.reload();
  }

  find(name, within = null) {
    return until(
      async () =>
        (await this.run(locate, name, within)) ??
        assert.fail(`nothing is named “${name}”\n${await this.text()}`),
    );
  }

  /** Waits until a new window has stopped being resized and its fonts have loaded. */
  settled() {
    const shape = () => this.run(() => [innerWidth, innerHeight, document.fonts.status].join());
    return until(async () => {
      const before = await shape();
      await sleep(250);
      assert.equal(await shape(), before);
    });
  }

  /** Calls the shell as the page would, for set-up that the test is not about. */
  async invoke(command, ...calls) {
    const call = (command, fields) =>
      (window.testCore ?? window.__TAURI_INTERNALS__).invoke(command, fields).then(
        () => null,
        (error) => error.message ?? error,
      );
    for (const fields of calls) assert.equal(await this.run(call, command, fields), null);
    await this.run(() => new Promise((drawn) => setTimeout(drawn, 30)));
  }

  act(...actions) {
    return this.invoke('act', ...actions.map((action) => ({ action })));
  }

  /** Presses Tab until the control with this name has the focus. */
  async tabTo(name, within = null) {
    const control = await this.find(name, within);
    for (let presses = 0; presses < 150; presses++) {
      if (await this.run((control) => control === document.activeElement, control)) return;
      const behind = await this.run(
        (control) =>
          !!(
            control.compareDocumentPosition(document.activeElement) &
            Node.DOCUMENT_POSITION_FOLLOWING
          ),
        control,
      );
      await (behind ? this.chord(KEY.shift, KEY.tab) : this.press(KEY.tab));
    }
    assert.fail(`Tab does not reach “${name}”`);
  }

  /** As `click`, by keyboard alone. */
  async operate(name, within) {
    await this.tabTo(name, within);
    await this.press(' ');
  }

  text() {
    return this.run(() => {
      const previews = [...document.querySelectorAll('[inert]')];
      const text = previews.reduce(
        (text, preview) => text.replace(preview.innerText.trim(), ''),
        document.body.innerText,
      );
      return text.replace(/\s+/g, ' ');
    });
  }

  html() {
    return this.run(() => document.documentElement.outerHTML);
  }

  /** Ignores case, which styles change. */
  sees(words) {
    return until(async () => {
      const text = await this.text();
      assert.ok(text.toLowerCase().includes(words.toLowerCase()), `“${words}” is not in: ${text}`);
    });
  }

  lacks(pattern) {
    return until(async () => assert.doesNotMatch(await this.text(), pattern));
  }

  /** Waits until a script that runs in the page returns `expected`. */
  reads(script, expected, ...args) {
    return until(async () => assert.deepEqual(await this.run(script, ...args), expected));
  }

  async valueIn(name) {
    return this.run(({ value }) => value, await this.find(name));
  }

  /** Waits until the field with this name holds `text`. */
  holds(name, text) {
    return until(async () => assert.equal(await this.valueIn(name), text));
  }

  isFocusedOn(name) {
    return this.reads(() => document.activeElement.getAttribute('aria-label'), name);
  }

  /** Waits for the notice that a request was refused with this code. */
  isRefused(code) {
    const read = () => {
      const notice = document.querySelector('[data-refusal]');
      return notice && { code: notice.dataset.refusal, explained: notice.innerText.trim() !== '' };
    };
    return this.reads(read, { code, explained: true });
  }

  /** Each clock on the page, as "name filled/segments". */
  showsClocks(...expected) {
    const read = () =>
      [...document.querySelectorAll('[aria-valuemax]')].map((clock) => {
        const [name, now, max] = ['label', 'valuenow', 'valuemax'].map((part) =>
          clock.getAttribute(`aria-${part}`),
        );
        return `${name} ${now ?? '?'}/${max}`;
      });
    return this.reads(read, expected);
  }

  async #perform(source) {
    await this.driver.perform(source);
    return this.#answered();
  }

  #answered() {
    return until(async () => {
      const { busy, missed } = await this.run(outcome);
      assert.ok(!busy);
      return { missed };
    });
  }

  mouse(...actions) {
    return this.#perform({ type: 'pointer', id: 'mouse', actions });
  }

  /** `x` and `y` are from the control's centre. */
  async click(name, within, x = 0, y = 0) {
    const control = await this.find(name, within);
    const { missed } = await this.#pressOn(control, [DOWN, UP], x, y).catch((error) => {
      // It was drawn again before the pointer got there.
      if (error.message.includes('stale element')) return { missed: true };
      throw error;
    });
    if (!missed) return;
    await sleep(PAUSE);
    await this.click(name, within, x, y);
  }

  async #pressOn(control, actions, x = 0, y = 0) {
    const box = await this.run(aimAt, control);
    return this.#pace.press({ box, x, y }, () => this.mouse(over(control, x, y), ...actions));
  }

  /** Two presses on one spot, whatever has come under the pointer by the second. */
  async clickTwice(name, within, apart = 150) {
    const control = await this.find(name, within);
    const wait = { type: 'pause', duration: apart };
    if (!this.driver.pressTwice) return this.#pressOn(control, [DOWN, UP, wait, DOWN, UP]);
    const box = await control.boundingBox();
    await this.#pace.press({ box }, () => this.driver.pressTwice(control, apart));
    await this.#answered();
  }

  async drag(name, onto) {
    const [from, to] = [await this.find(name), await this.find(onto)];
    await this.#pressOn(from, [DOWN, over(from, 9, 9), over(to), UP]);
  }

  /** Does `look` while the mouse button is held on a control. */
  async hold(name, look) {
    await this.#pressOn(await this.find(name), [DOWN]);
    await look();
    await this.mouse(UP);
  }

  keyboard(...actions) {
    return this.#perform({ type: 'key', id: 'keyboard', actions });
  }

  /** Types at full speed, but means each Enter. */
  press(...texts) {
    const keys = [...texts.join('')];
    const actions = keys.flatMap((value, place) => [
      ...(value === KEY.enter && keys[place - 1] === value
        ? [{ type: 'pause', duration: PAUSE }]
        : []),
      ...stroke(value),
    ]);
    const key = keys[0] === KEY.tab ? null : keys[0];
    return this.#pace.press({ key, lastKey: keys.at(-1) }, () => this.keyboard(...actions));
  }

  /** Presses each key `apart` milliseconds after the last, whatever the app makes of that. */
  hurry(text, apart) {
    const keys = [...text];
    const actions = keys.flatMap((value) => [{ type: 'pause', duration: apart }, ...stroke(value)]);
    return this.#pace.press({ key: keys[0], lastKey: keys.at(-1) }, () =>
      this.keyboard(...actions),
    );
  }

  chord(...keys) {
    const key = keys.includes(KEY.tab) ? null : keys.join('');
    return this.#pace.press({ key }, () => this.keyboard(...stroke(...keys)));
  }

  /** Replaces a field's text and presses Enter. */
  async enter(name, text, within) {
    await this.click(name, within);
    await this.run(() => document.activeElement.select());
    await this.press(text, KEY.enter);
  }

  /** WebKitWebDriver cannot reach into a list that the toolkit has dropped down. */
  async select(name, option) {
    const list = await this.find(name);
    const texts = await this.run((list) => [...list.options].map(({ text }) => text), list);
    const place = texts.findIndex((text) => option.test?.(text) ?? text === option);
    assert.ok(place >= 0, `${option} is not among ${texts}`);
    const choose = (list, place) => {
      list.selectedIndex = place;
      list.dispatchEvent(new Event('change', { bubbles: true }));
    };
    await this.run(choose, list, place);
  }

  /** Waits out any motion first. */
  async photograph(file) {
    await sleep(900);
    writeFileSync(file, await this.driver.screenshot());
  }
}

const stroke = (...keys) => [
  ...keys.map((value) => ({ type: 'keyDown', value })),
  ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
];
const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };
const over = (origin, x = 0, y = 0) => ({ type: 'pointerMove', origin, x, y });
