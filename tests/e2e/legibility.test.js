// Nothing that matters is cut, broken or too small: on the display, on phones and on paper.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECTOR } from './support/desktop.js';
import { play, RUNS } from './support/displayStates.js';
import { inBothEngines } from './support/harness.js';
import { surveyText } from './support/legibility.js';
import { atRest, whileStill } from './support/rest.js';
import * as long from './support/longWords.js';
import { sample } from './support/sweep.js';
import { catchUp } from './support/tourGames.js';
import { until } from './support/until.js';

const test = inBothEngines();

const SIZES = {
  '1024×768': [1024, 768],
  '1080p': [1920, 1080],
  '4K': [3840, 2160],
  upright: [1080, 1920],
};
/** A folder for a picture of each state that is swept. */
const PICTURES = process.env.OBVERSE_PICTURES;
/** Every set of pages turns at least once in this many milliseconds. */
const A_PAGE = 20_000;

async function photograph(page, name) {
  if (!PICTURES) return;
  mkdirSync(PICTURES, { recursive: true });
  await page.run(atRest);
  const quick = await page.driver.playwright?.screenshot({
    type: 'jpeg',
    fullPage: name === 'paper',
  });
  const file = join(PICTURES, `${name}.${quick ? 'jpg' : 'png'}`);
  writeFileSync(file, quick ?? (await page.driver.screenshot()));
}

/** The faults of every page. Where the test cannot move the clock, they are the first page's. */
async function faultsOf(display) {
  const [faults, seen, waiting] = [new Set(), new Set(), new Set()];
  const clock = display.driver.playwright?.clock;
  const unseen = () => [...waiting].filter((word) => !seen.has(word));
  // A page that turned by itself meanwhile is missed, so the pages may go round twice.
  for (let [page, pages] = [0, 1]; page < pages * (unseen().length ? 2 : 1); page++) {
    if (page > 0) await clock.fastForward(A_PAGE);
    const found = await whileStill(display, () => display.run(surveyText));
    for (const [all, more] of [
      [faults, found.faults],
      [seen, found.seen],
      [waiting, found.waiting],
    ])
      for (const one of more) all.add(one);
    if (!clock) return [...faults];
    pages = Math.max(pages, found.pages);
  }
  return [...faults, ...unseen().map((it) => `on no page: ${it}`)];
}

async function openDisplay(app, gm, [width, height]) {
  const display = await app.openDisplay(gm);
  const page = display.driver.playwright;
  if (page) {
    await page.setViewportSize({ width, height });
    await page.clock.install();
    await page.reload();
  } else app.desktop.plug({ ...PROJECTOR, width, height });
  await until(async () => {
    const size = await display.run(() => document.querySelector('h1') && [innerWidth, innerHeight]);
    assert.deepEqual(size, [width, height]);
  });
  return display;
}

/** Stands in for the GM's window, which would take half of the time to redraw. */
async function withoutWindow(app, gm) {
  await gm.driver.playwright.close();
  const invoke = async (command, ...calls) => {
    for (const fields of calls) await app.ask(command, fields);
    // The core answers in order, so by this answer it has sent the display its view.
    await app.ask('look_up', { query: { type: 'search', text: '' } });
    await until(() => assert.equal(app.unanswered, 0));
  };
  return { invoke, act: (...all) => invoke('act', ...all.map((action) => ({ action }))) };
}

const sweep =
  (name, size, count, steps = RUNS[name]) =>
  async (app) => {
    const gm = await app.startWith([]);
    const display = await openDisplay(app, gm, SIZES[size]);
    const found = [];
    await play(
      app,
      gm.driver.playwright ? await withoutWindow(app, gm) : gm,
      steps,
      count,
      async (state) => {
        await photograph(display, `${size} ${name} ${state}`);
        const faults = await faultsOf(display);
        if (faults.length > 0) found.push(`${state}: ${faults.join('; ')}`);
      },
    );
    assert.deepEqual(found, []);
  };

for (const name of sample(Object.keys(RUNS), 3))
  for (const size of sample(Object.keys(SIZES), 1)) {
    test.inChromium(`the display is legible: ${name}, ${size}`, sweep(name, size, 4));
    if (process.env.OBVERSE_SWEEP === 'full')
      test.onDesktop(`the real display is legible: ${name}, ${size}`, sweep(name, size));
  }

// WebKit sizes a row of cards in its own way.
const THE_DEAL = RUNS.MirrorMatch.filter((step) => typeof step !== 'string' || /deal$/.test(step));
test.onDesktop('long names are whole on the deal', sweep('MirrorMatch', '1080p', 1, THE_DEAL));

test.inChromium('each check of the sweep can fail', async (app) => {
  const gm = await app.startWith([...long.FIVE, ...long.TUG, long.longClock(0)]);
  const display = await openDisplay(app, gm, SIZES['1024×768']);
  const spoil = (rule) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rule.replaceAll(';', ' !important;'));
    document.adoptedStyleSheets = [sheet];
  };
  const fails = async (rule, fault) => {
    await display.run(spoil, rule);
    assert.match((await faultsOf(display)).join('\n'), fault, rule);
  };
  await fails('', /^$/);
  await fails('li p { font-size: 18px; }', /^small: Reinforcements$/m);
  await fails('.clock text { font-size: 2px; }', /^small: 0\/4$/m);
  await fails('li p { width: 4em; overflow-wrap: anywhere; }', /^broken: Reinforcements$/m);
  await fails(
    'li p { width: 9em; overflow: hidden; white-space: nowrap; }',
    /^cut: Constabulary$/m,
  );
  await fails('h1 { transform: translateY(-3em); }', /^cut: Harbour$/m);
  await fails('.clock { transform: translateX(-60vw); }', /^cut: Reinforcements$/m);
  await fails('li p + p { transform: translateY(-1.2em); }', /^overlap: /m);

  await gm.act(
    { type: 'add_note', id: 'saga', title: 'Saga', body: `${'So. '.repeat(900)}Fin`, shared: true },
    { type: 'show', what: { type: 'note', id: 'saga' } },
  );
  await display.sees('So. So.');
  await fails('', /^$/);
  await fails('.flow { transform: none; }', /^on no page: Fin /m);
});

test.inChromium(
  'a word wider than the screen breaks, and the longest name is all shown',
  async (app) => {
    const names = ['W'.repeat(200), `${long.SENTENCE} again`, 'Жадность 強欲 جشع 🎲'];
    const gm = await app.startWith(names.map((name, id) => ({ ...long.longClock(id), name })));
    const display = await openDisplay(app, gm, SIZES['1024×768']);
    assert.deepEqual(await faultsOf(display), []);
    await gm.act({ type: 'show', what: { type: 'title', text: names[0] } });
    await display.showsClocks();
    assert.deepEqual(await faultsOf(display), []);
  },
);

test.inChromium('a tick measures nothing again but the journal’s line', async (app) => {
  const gm = await app.startWith(Array.from({ length: 12 }, (_, place) => long.longClock(place)));
  const display = await app.openDisplay(gm);
  await display.run(atRest);
  await display.run(() => {
    const { get } = Object.getOwnPropertyDescriptor(Element.prototype, 'scrollWidth');
    window.measured = new Set();
    Object.defineProperty(Element.prototype, 'scrollWidth', {
      get() {
        window.measured.add(this.textContent.trim());
        return get.call(this);
      },
    });
  });
  await gm.act({ type: 'tick_clock', id: 'clock 2', by: 1 });
  await display.sees('1 of 8');
  await display.run(atRest);
  const line = await display.run(() => document.querySelector('.latest').textContent.trim());
  assert.deepEqual(await display.run(() => [...window.measured]), [line]);
});

const ON_A_PHONE = { smallest: 7, scrolls: true };
/** Runs in the page: the fields whose text does not all show. */
const cutFields = () =>
  [...document.querySelectorAll('main [data-fields] textarea')]
    .filter(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1)
    .map(({ value }) => value);

for (const name of sample(['MirrorMatch', 'Flip', 'a duel', 'four on one'], 1))
  test.inChromium(`phones are legible: ${name}`, async (app) => {
    const gm = await app.startWith(long.FIVE);
    const phones = [await app.openPhone('north'), await app.openPhone('west')];
    const steps = RUNS[name].filter(({ type }) => type !== 'add_player');
    const found = [];
    await play(app, gm, steps, 3, async (state) => {
      for (const [seat, phone] of phones.entries()) {
        await catchUp(phone);
        await photograph(phone, `phone ${seat} ${name} ${state}`);
        const { faults } = await whileStill(phone, () => phone.run(surveyText, ON_A_PHONE));
        if (faults.length > 0) found.push(`${state}: ${faults.join('; ')}`);
      }
    });
    assert.deepEqual(found, []);
  });

test.inChromium(
  'long stakes, cards and trackers are whole on phones, for the GM and on paper',
  async (app) => {
    const upToStakes = RUNS.Flip.slice(
      0,
      RUNS.Flip.findIndex(({ move }) => move?.type === 'agree'),
    );
    const gm = await app.startWith([
      ...upToStakes.filter((step) => typeof step === 'object'),
      ...long.CARDS,
      { type: 'add_card', id: 'wordy', high: long.SENTENCE, low: long.SENTENCE, shown: true },
      ...long.TUG,
      ...long.TRACKERS,
      long.own('tracker 1', 'north'),
      { ...long.longClock(9), name: long.SENTENCE },
    ]);
    const isLegible = async (page, name, options) => {
      await photograph(page, name);
      const { faults, waiting } = await whileStill(page, () => page.run(surveyText, options));
      assert.deepEqual([...faults, ...waiting], [], name);
    };
    const phone = await app.openPhone('north');
    await gm.click('Flip');
    for (const page of [gm, phone]) {
      await page.find('The good outcome');
      await page.reads(cutFields, []);
    }
    await gm.act({ type: 'flip', game: 'game', move: { type: 'agree' } });
    for (const [name, page] of Object.entries({ gm, phone })) {
      await page.sees(long.SENTENCE);
      await isLegible(page, `stakes ${name}`, { ...ON_A_PHONE, within: 'main .stakes' });
    }
    await phone.click('Clocks');
    await phone.sees('Clocks Notoriety Bartholomew');
    await phone.sees('14 Outstanding obligations');
    await isLegible(phone, 'phone clocks', ON_A_PHONE);

    await gm.click('Print');
    await gm.run(() => {
      for (const box of document.querySelectorAll('main [type=checkbox]')) box.click();
      window.print = () => (window.printed = true);
    });
    await gm.click('Print…');
    await until(async () => assert.ok(await gm.run(() => window.printed)));
    await gm.driver.playwright.emulateMedia({ media: 'print' });
    await gm.sees('Notoriety Bartholomew');
    await isLegible(gm, 'paper', { ...ON_A_PHONE, within: '.for-paper' });
  },
);
