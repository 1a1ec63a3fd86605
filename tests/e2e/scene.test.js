// The dashboard while a scene runs.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { change, CROWD, FACTIONS, SCENES, wholeNames } from './support/evening.js';
import { clock, inBothEngines } from './support/harness.js';
import { KEY } from './support/page.js';
import { ROOT } from './support/paths.js';
import { until } from './support/until.js';

const test = inBothEngines();

const START = { type: 'start_scene', id: 'payday' };
const scrolls = () =>
  [document.documentElement, document.querySelector('main')].some(
    (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1,
  );

test.onDesktop('a whole scene is run without leaving the dashboard', async (app) => {
  const [, , bell, surveyor] = FACTIONS;
  const gm = await app.startWith([
    ...CROWD,
    ...SCENES,
    change([bell], { rule: { type: 'step', by: 4 } }),
    { type: 'link_clock', id: bell, link: { to: surveyor, effect: 'reveal' } },
  ]);
  const paths = [join(ROOT, 'icons/icon.png')];
  await gm.invoke('run_errand', {
    errand: { type: 'add_pictures', note: 'Map of the pans', paths },
  });
  const display = await app.openDisplay(gm);
  await gm.run(() => (window.firstPage = document.querySelector('main')) && null);

  await gm.click('Start the scene');
  await gm.sees('Scene 1 of 2');
  await display.sees('Pay day at the weigh-house');
  await gm.click('Show the table: The scale is two pounds light.');
  await display.sees('The scale is two pounds light.');
  await gm.click('Roll 2d6+20 in the open');
  await gm.find('The last roll');
  await gm.reads(scrolls, false);

  await gm.click('Quill');
  await gm.sees('He is left-handed');
  await gm.click('Back');
  await gm.click('Map of the pans');
  await gm.click('Reveal and project');
  await until(async () => assert.ok(await display.run(() => document.images[0]?.naturalWidth)));
  await gm.click('Take down');
  await display.sees('Pay day at the weigh-house');

  await gm.click('Advance Find the ledger');
  await gm.enter('Value of Coin', '9');
  await gm.enter('New clock', 'The tide turns 4');
  await gm.enter('A line for the journal', 'Quill took the bribe');

  await gm.click('Roll their turn: Factions');
  await gm.sees(`Reveals to the table: ${surveyor}`);
  assert.doesNotMatch(await display.html(), /surveyor|Factions|bribe/);
  await gm.press(KEY.enter);
  await gm.sees('Undo: the turn of Factions');

  await gm.click('Next: Crossing at low water');
  await gm.sees('Scene 2 of 2');
  await gm.click('End the scene');
  await gm.sees('Start a game');
  assert.ok(await gm.run(() => window.firstPage.isConnected));

  await gm.click('Clocks');
  await until(async () => assert.ok((await gm.run(wholeNames, 'main')).length >= 20));
  await app.kill();
  const view = app.prepare(app.file, []);
  const named = (name) => [...view.clocks, ...view.trackers].find((it) => it.name === name);
  assert.deepEqual(
    [named('Find the ledger').filled, named('Coin').value, named(bell).filled],
    [1, 9, 4],
  );
  assert.deepEqual([named(bell).visibility, named(surveyor).visibility], ['hidden', 'shown']);
  assert.deepEqual(view.scenes[0].parts.at(-1).thing, { clock: named('The tide turns').id });
});

test.inChromium('a running scene fits small windows, and Esc covers its secrets', async (app) => {
  const gm = await app.startWith([...CROWD, ...SCENES, START, { type: 'roll_tray', line: '2d6' }]);
  await gm.click('Put this away');
  // The last is 1280×800 at 150%.
  for (const [width, height] of [
    [1280, 800],
    [1024, 640],
    [853, 533],
  ]) {
    await gm.driver.playwright.setViewportSize({ width, height });
    await until(async () => {
      assert.equal(await gm.run(scrolls), false, `${width}×${height}`);
      assert.ok(
        (await gm.run(wholeNames, 'aside')).includes('Find the ledger'),
        `${width}×${height}`,
      );
    });
  }

  await gm.click('Quill');
  await gm.sees('He reads the weights aloud');
  await gm.press(KEY.escape);
  await gm.lacks(/weights|Map of|Crossing|Factions|surveyor/i);
  await gm.sees('Find the ledger');
  await gm.press('u');

  // What was being read outlasts a visit to another page, and Enter starts no scene.
  await gm.click('Journal');
  await gm.click('Dashboard');
  await gm.press(KEY.enter);
  await gm.sees('He is left-handed');
  await gm.chord(KEY.alt, KEY.left);
  await gm.sees('Buy snacks');
  await gm.sees('Scene 1 of 2');
});

test.inChromium('at 150% the blackout, every page and a refusal are in view', async (app) => {
  const gm = await app.startWith([...CROWD, clock('Tide', 4)]);
  await gm.driver.playwright.setViewportSize({ width: 853, height: 533 });
  const isOnTop = (selector) =>
    [...document.querySelectorAll(selector)].map((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  const allInView = (selector) =>
    until(async () => assert.deepEqual([...new Set(await gm.run(isOnTop, selector))], [true]));
  await allInView('nav button');
  await gm.click('Blackout');
  assert.ok(await gm.run(() => scrollY > 0));
  await allInView('header .black');
  await gm.chord(KEY.control, '2');
  await gm.reads(() => scrollY, 0);
  await gm.click('The display is black');

  await gm.press(KEY.escape);
  await gm.chord(KEY.alt, '2');
  await gm.isRefused('invalid');
  await allInView('[data-refusal], header [data-repeats]');
  await gm.click('Settings');
  await allInView('[data-refusal]');
  await gm.click('Dismiss');
  await gm.click('Close');

  await gm.click('Players');
  await gm.operate('Remove East');
  await gm.isFocusedOn('Move South');
});
