import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { App } from './app.js';
import { launchChromium } from './browser.js';
import { BrowserApp } from './chromium.js';
import { Desktop } from './desktop.js';
import { ROOT } from './paths.js';
import { reseed } from './sweep.js';

/** `OBVERSE_ENGINE=window` or `=chromium` runs only that half. */
const leftOut = (engine) => (process.env.OBVERSE_ENGINE ?? engine) !== engine;

/** Each test gets a fresh installation of the real app. A file's tests share one desktop. */
export function onDesktop(options) {
  let desktop;
  after(() => desktop?.stop());
  const skip = process.platform !== 'linux' ? 'needs WebKitWebDriver' : leftOut('window');
  return (name, body) =>
    test(name, { skip }, async () => {
      if (desktop) desktop.arrange(options);
      else await (desktop = new Desktop()).start(options);
      await runWith(new App(desktop), name, body);
    });
}

/** Each test gets the app's pages in Chromium, over a fresh installation of the core. */
export function inChromium() {
  let browser;
  after(() => browser?.close());
  return (name, body) =>
    test(`in Chromium, ${name}`, { skip: leftOut('chromium') }, async (context) => {
      const folder = mkdtempSync(join(tmpdir(), 'obverse-'));
      context.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
      const app = new BrowserApp((browser ??= await launchChromium()), folder);
      await runWith(app, name, body);
      assert.deepEqual(app.faults, []);
    });
}

/** Each test runs in both. One that needs the shell or the desktop is written `test.onDesktop`. */
export function inBothEngines(options) {
  const engines = { inChromium: inChromium(), onDesktop: onDesktop(options) };
  const both = (name, body) => Object.values(engines).forEach((test) => test(name, body));
  return Object.assign(both, engines);
}

async function runWith(app, name, body) {
  reseed(name);
  try {
    await body(app);
  } finally {
    await app.kill();
  }
}

export const players = (...names) =>
  names.map((name) => ({ type: 'add_player', id: name.toLowerCase(), name }));

export const clock = (name, segments, visibility) => ({
  type: 'add_clock',
  id: name,
  name,
  segments,
  visibility,
});

/** The actions of one of the worked examples. */
export function playthrough(name) {
  const lines = readFileSync(join(ROOT, 'tests/playthroughs', `${name}.jsonl`), 'utf8');
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).do ?? assert.fail(`${name} has a line with no action`));
}

/** A worked example, stopped before the `nth` move of this type. */
export function upTo(example, type, nth = 1) {
  const actions = playthrough(example);
  const stop = actions.filter(({ move }) => move?.type === type)[nth - 1];
  assert.ok(stop, `${example} has fewer than ${nth} moves of type ${type}`);
  return actions.slice(0, actions.indexOf(stop));
}
