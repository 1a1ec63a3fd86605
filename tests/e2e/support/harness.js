import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { App, ROOT } from './app.js';
import { Desktop } from './desktop.js';

/** Gives a file of tests one desktop, and each of its tests a fresh installation. */
export function onDesktop(options) {
  const desktop = new Desktop();
  before(() => desktop.start(options));
  after(() => desktop.stop());
  return (name, body) =>
    test(name, async () => {
      desktop.arrange(options);
      const app = new App(desktop);
      try {
        await body(app);
      } finally {
        await app.kill();
      }
    });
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
    .map((line) => JSON.parse(line).do);
}

/** A worked example, stopped before the `nth` move of this type. */
export function upTo(example, type, nth = 1) {
  const actions = playthrough(example);
  return actions.slice(
    0,
    actions.indexOf(actions.filter(({ move }) => move?.type === type)[nth - 1]),
  );
}
