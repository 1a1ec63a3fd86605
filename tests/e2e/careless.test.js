// Careless use of every toured screen. `OBVERSE_SWEEP=full` tries everything, and not a sample.
import assert from 'node:assert/strict';
import { inChromium } from './support/harness.js';
import { BUTTONS, FIELDS, random, reseed, sample, Screen, usable } from './support/sweep.js';
import { PHONE_TOURS, someOfDesk, TOURS } from './support/tour.js';

const test = inChromium();

const WORDS =
  `ambush|bandits|CHARMING|dragon|eel|ferry boat|Guards 2|harbour|iron|jail|knife|llama|mole|Nobody knows|oath|pay day|quay|RUTHLESS|spy|the clerk|uncle|VIOLENT|widow|xenon|yes|zeal`.split(
    '|',
  );

async function typeStrayWords(screen) {
  const { page } = screen;
  await page.evaluate(
    () =>
      document.activeElement.matches('input, textarea, [contenteditable=true]') &&
      document.activeElement.blur(),
  );
  const before = await screen.state();
  for (const word of sample(WORDS, 1)) {
    for (const key of [...word, 'Enter']) {
      await page.keyboard.press(key);
      await screen.wait(60 + random(141));
    }
    assert.match(await screen.window.text(), /Nothing is being typed into/, word);
    await screen.wait(3000);
    assert.deepEqual(await screen.state(), before, `“${word}” did something`);
  }
}

/** The controls that act again on a quick second press. */
const REPEATING =
  /^(Advance|Wind back|Undo|Redo|Peek at|Start on|Place on|(Previous|Next) match|Zoom (in|out)|d\d+$|dF$|coin$)/;

async function pressAgain(screen, { place }) {
  await screen.pointAt(BUTTONS, place);
  await screen.press();
  // A long list that comes with the answer takes some frames to draw.
  await screen.settle();
  await screen.wait(100);
  const once = await screen.state();
  for (const [apart, wait] of [
    [150, 45],
    [300, 145],
  ]) {
    await screen.wait(wait);
    await screen.press();
    assert.deepEqual(await screen.state(), once, `a press ${apart} ms later did something`);
  }
}

/** These hold a search or a roll, and nothing that anyone would miss. */
const PASSING = [
  'Search for',
  'What to show',
  'What to roll',
  'Real dice',
  'The total to reach',
  'Words to find',
  'Filter the clocks',
  'Replace with',
  'Folder',
  'The code',
  'A new name',
];

const LEAVE = {
  async 'a click'({ page }) {
    await page.mouse.click(2, 2);
  },
  Tab: ({ page }) => page.keyboard.press('Tab'),
  async 'a page change'({ page, window }) {
    if (await page.locator('.phone').count())
      await window.run(() => document.querySelector('nav button:last-child').click());
    else
      await page.keyboard.press(
        `Control+${(await page.evaluate(() => location.hash)).includes('cards') ? 1 : 3}`,
      );
  },
  async 'a move from another device'({ app }, { move }) {
    if (move) await app.ask('act', { action: move });
  },
};

/** Runs in the page: how some text that is not saved is being kept. */
function keeping(text) {
  const field = [...document.querySelectorAll('input, textarea, [contenteditable=true]')].find(
    ({ value, textContent }) => (value ?? textContent).includes(text),
  );
  const strip = [...document.querySelectorAll('[aria-label^="Not saved"]')].find(
    ({ textContent }) => [text, 'Face down'].some((words) => textContent.includes(words)),
  );
  const beside =
    field?.closest('[data-face-down]') ??
    field?.closest('form, .holder, .writer') ??
    field?.parentElement.parentElement;
  const reason = (beside ?? strip)?.querySelector('[role=alert]')?.textContent.trim();
  return {
    there: !!(field ?? strip),
    explained:
      !!reason ||
      !!field?.closest('form')?.contains(document.activeElement) ||
      field === document.activeElement,
    saysSaved: document.querySelector('.state')?.textContent.trim() === 'Saved',
  };
}

async function typeAndLeave(screen, { place, way, tooLong, stop }) {
  const field = await screen.pointAt(FIELDS, place);
  await screen.press();
  const isNumber = (await field.getAttribute('type')) === 'number';
  const text = isNumber
    ? tooLong
      ? '97700000000'
      : `${Number(await field.inputValue()) + 1}`
    : `Quokka${tooLong ? ' on and on'.repeat(900) : ''}`;
  await screen.page.keyboard.press('ControlOrMeta+a');
  await screen.page.keyboard.insertText(text);
  await screen.wait(600);
  await LEAVE[way](screen, stop);
  await screen.settle();
  await screen.wait(1000);
  await screen.settle();
  const { requests } = screen.app;
  const saved = isNumber
    ? !tooLong && new RegExp(`:${text}\\b`).test(JSON.stringify(requests))
    : screen.app.filesMatching(/quokka/i).length > 0;
  if (saved) return;
  assert.deepEqual(await screen.window.run(keeping, text), {
    there: true,
    explained: true,
    saysSaved: false,
  });
}

/**
 * Runs a tour, doing `onEach` screen, and lists the controls to try. One that is on many screens
 * is listed once.
 */
async function survey(app, tour, onEach) {
  const [buttons, fields] = [new Map(), new Map()];
  await tour(app, async (screen, page, stop) => {
    if (!stop) return;
    for (const [found, selector] of [
      [buttons, BUTTONS],
      [fields, FIELDS],
    ])
      for (const control of await page.run(usable, selector)) {
        // A main button does something else at each step, even under the same name.
        const kind = control.kind.includes(' main') ? screen + control.kind : control.kind;
        if (!found.has(kind)) found.set(kind, { screen, stop, ...control });
      }
    await onEach(screen, page);
  });
  return { buttons: [...buttons.values()], fields: [...fields.values()] };
}

for (const [name, tour] of Object.entries({ ...TOURS, 'the desk': someOfDesk(30), ...PHONE_TOURS }))
  test(`stray words, second presses and half-typed fields do no harm: ${name}`, async (app) => {
    const found = [];
    const tried = {};
    async function attempt(sweep, screen, trial) {
      const { name, way, tooLong } = trial;
      const title = [sweep.name, trial.screen, name, way, tooLong && 'too long'].filter(Boolean);
      tried[sweep.name] = (tried[sweep.name] ?? 0) + 1;
      await sweep(screen, trial).catch(({ message }) =>
        found.push([...title, message].join(' · ')),
      );
    }

    // Stray words change nothing, so the tour goes on after them. If they did, it cannot.
    const { buttons, fields } = await survey(app, tour, async (title, window) => {
      const screen = await Screen.freeze(app, window);
      await attempt(typeStrayWords, screen, { screen: title });
      assert.ok(found.length === 0, found[0]);
      await screen.thaw();
    });
    for (const { repeats, name } of buttons)
      if (repeats && !REPEATING.test(name)) found.push(`${name} repeats`);

    reseed(`${name}: controls`);
    const presses = buttons.filter(({ repeats }) => !repeats);
    for (const trial of sample(presses, 2))
      await attempt(pressAgain, await Screen.reach(app, trial.stop), trial);

    const leavings = fields
      .filter(({ name }) => !PASSING.includes(name))
      .flatMap((field) =>
        Object.keys(LEAVE).map((way) => ({ ...field, way, tooLong: random(3) === 0 })),
      );
    for (const trial of sample(leavings, 2))
      await attempt(typeAndLeave, await Screen.reach(app, trial.stop), trial);

    console.log(name, tried);
    assert.ok(found.length === 0, found.join('\n'));
  });
