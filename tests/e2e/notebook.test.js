// Reading notes in Prep, and what the table gets of them.
import assert from 'node:assert/strict';
import { clock, inBothEngines, players } from './support/harness.js';
import { note, WEIGH_HOUSE } from './support/notes.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inBothEngines();

test('a note’s secrets stay the GM’s, and a ticked clue reaches the table until it is hidden', async (app) => {
  const gm = await app.startWith([
    clock('Alarm', 4),
    ...note('Quill', '', 'The overseer.', true),
    ...note('Weigh-house', '', WEIGH_HOUSE, true),
  ]);
  const display = await app.openDisplay(gm);
  await gm.click('Prep');
  await gm.click('Weigh-house');
  await gm.click('Project');
  await display.sees('Run by Quill for The Company');
  assert.doesNotMatch(await display.html(), /paid twice|pounds|ledger/);
  await gm.press(KEY.escape);
  await gm.lacks(/paid twice|pounds|ledger/);
  await gm.sees('Buy snacks');
  await gm.press('u');

  await gm.clickTwice('Show the table: The scale is two pounds light.');
  await display.sees('A new clue The scale is two pounds light.');
  await gm.click('See as the table would');
  await gm.sees('The scale is two pounds light.');
  assert.doesNotMatch(await gm.html(), /paid twice|ledger/);
  await gm.run(
    () =>
      (window.print = () => (window.printed = document.querySelector('.for-paper').textContent)),
  );
  await gm.click('Print it…');
  const handout = await until(async () => (await gm.run(() => window.printed)) ?? assert.fail());
  assert.match(handout, /Run by Quill.*Read aloud.*The overseer.*two pounds light/s);
  assert.doesNotMatch(handout, /paid twice|ledger/);
  await gm.click('See as the table would');
  await gm.click('Hide The scale is two pounds light.');
  await display.lacks(/clue|pounds/i);

  await gm.click('Show the table: The scale is two pounds light.');
  await display.sees('A new clue');
  await gm.click('Take down');
  await display.lacks(/Run by/);
  assert.doesNotMatch(await display.text(), /new clue/i);
  await gm.click('Hide The scale is two pounds light.');

  // A clue that is revealed in the dark is no news when the light comes back, or after a reload.
  await gm.press('b');
  await gm.click('Show the table: The ledger is under the bell.');
  await gm.press('v');
  await gm.press('clues', KEY.enter);
  await display.lacks(/ledger/);
  await gm.click('Blackout');
  for (const reload of [false, true]) {
    if (reload) await display.reload();
    await display.sees('The clues so far The ledger is under the bell.');
    await display.lacks(/new clue/i);
  }
});

test.inChromium(
  'the things in a note’s text are ticked, rolled and made, once for a double press',
  async (app) => {
    const gm = await app.startWith([
      clock('Alarm', 4),
      ...note('Weigh-house', 'Places', WEIGH_HOUSE),
    ]);
    const display = await app.openDisplay(gm);
    await gm.click('Prep');
    await gm.click('Weigh-house');
    await gm.clickTwice('Buy snacks');
    await gm.sees('Undo: tick a box');
    await gm.clickTwice('Advance Alarm');
    await display.showsClocks('Alarm 2/4');

    await gm.click('Roll d4 for me alone');
    await gm.sees('A widow for you alone');
    assert.doesNotMatch(await display.html(), /widow/);
    await gm.click('Roll d4 in the open');
    await display.sees('A widow');
    await gm.click('Roll 2d6+20 in the open');
    await display.sees('2d6+20');
    await gm.clickTwice('Make a clock of Ruin the rakers');
    await gm.click('Advance Ruin the rakers');
    await gm.showsClocks('Alarm 2/4', 'Ruin the rakers 1/8', 'Alarm 2/4', 'Ruin the rakers 1/8');
    await gm.reads(() => document.querySelectorAll('output').length, 2);

    await gm.press(KEY.escape);
    await gm.lacks(/Ruin the rakers/);
    await gm.press('u');

    await gm.click('Clocks');
    await gm.click('Edit Ruin the rakers');
    await gm.click('More');
    await gm.click('Open the note “Weigh-house”');
    await gm.click('The Company');
    await gm.sees('It will be private, in Places');
    await gm.click('Make the note');
    await gm.sees('Linked from Weigh-house');
  },
);

const FILLER = 'Salt and more salt.\n\n'.repeat(60);
const LONG = `---\ntags: [place]\n---\n# Shore\n\n${FILLER}# Huts\n\nAsk [[Quill]].\n\n${FILLER}> [!tip]- Gossip\n> Renée **D’Ar**cy knows. So does Renee.`;
const scrolled = () => document.querySelector('.scroller').scrollTop;
const currentMatch = () =>
  [...document.querySelectorAll('[data-found=current], li [data-found]')]
    .filter((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === mark;
    })
    .map(({ textContent }) => textContent)
    .join('');
const listed = () =>
  [...document.querySelectorAll('[aria-label=Notes] bdi')].map((it) => it.innerText);

test('notes are filed, filtered, retraced and found', async (app) => {
  const gm = await app.startWith([
    ...note('Pans', 'Places', LONG),
    ...note('Quill', '', 'Seen at [[Pans#Huts|the huts]].'),
    { type: 'add_line', id: 'm', text: 'Müller left early', public: false },
    ...Array.from({ length: 110 }, (_, n) => ({
      type: 'add_line',
      id: `l${n}`,
      text: 'Rain',
      public: false,
    })),
  ]);
  await gm.click('Prep');
  await gm.click('Quill');
  await gm.drag('Quill', 'Places');
  await gm.sees('Places 2');
  await gm.click('Move from Places');
  await gm.press('People/Company', KEY.enter);
  await gm.click('Rename People');
  await gm.press('Folk', KEY.enter);
  await gm.click('Add a note to Places');
  await gm.press('Chapel', KEY.enter);
  await gm.reads(listed, ['Folk', 'Company', 'Quill', 'Places', 'Chapel', 'Pans']);
  await gm.select('Notes with the tag', /^#place/);
  await gm.reads(listed, ['Places', 'Pans']);
  await gm.select('Notes with the tag', 'Any tag');

  await gm.click('Back');
  await gm.tabTo('the huts');
  await gm.press(KEY.enter);
  await gm.sees('Ask Quill');
  const atHuts = await until(async () => (await gm.run(scrolled)) || assert.fail());
  await gm.chord(KEY.alt, KEY.left);
  await gm.sees('Seen at');
  await gm.run(() => dispatchEvent(new MouseEvent('mouseup', { button: 4 })));
  await gm.reads(scrolled, atHuts);
  await gm.reload();
  await gm.sees('Ask Quill');

  await gm.chord(KEY.control, 'f');
  await gm.press("d'arcy");
  await gm.reads(currentMatch, 'D’Arcy');
  await gm.enter('Words to find', 'RENEE');
  await gm.sees('2 of 2');
  await gm.click('Dashboard');
  for (const [words, match] of [
    ['renee knows', 'Renée'],
    ['muller', 'Müller'],
  ]) {
    await gm.chord(KEY.control, 'k');
    await gm.press(words, KEY.enter);
    await gm.reads(currentMatch, match);
    await gm.press(KEY.escape, 'u');
    await gm.reads(() => document.querySelectorAll('[role=search]').length, 0);
  }
});

test.inChromium(
  'a phone hears of a new clue and follows links, and a web link leaves the app',
  async (app) => {
    const gm = await app.startWith([
      ...players('North'),
      ...note('Quill', '', 'The overseer.', true),
      ...note('Weigh-house', '', WEIGH_HOUSE, true),
    ]);
    const phone = await app.openPhone('north');
    await gm.click('Prep');
    await gm.click('Weigh-house');
    await gm.click('Show the table: The scale is two pounds light.');
    await phone.click('A new clue: The scale is two pounds light.');
    await phone.sees('Clues, newest first The scale');
    await phone.click('Weigh-house');
    await phone.sees('Buy snacks');
    assert.doesNotMatch(await phone.html(), /paid twice|ledger/);
    await phone.run(() => document.querySelector('.prose a').click());
    await phone.sees('The overseer.');
    await gm.click('Show the table: The ledger is under the bell.');
    await phone.sees('A new clue: The ledger');
    await gm.chord(KEY.control, KEY.shift, 'h');
    await phone.lacks(/ledger/);

    await gm.click('the tides');
    assert.deepEqual(app.requests.at(-1), {
      command: 'open_link',
      url: 'https://example.com/tides',
    });
  },
);

test.inChromium(
  'a wide table keeps its words whole on the display, and is never cut',
  async (app) => {
    const row = (cell) => `|${`${cell}|`.repeat(6)}\n`;
    const table = row('Reinforcements') + row('---') + row('Late').repeat(30);
    const gm = await app.startWith([
      ...note('Muster', '', `# Muster\n\n${table}`, true),
      { type: 'show', what: { type: 'note', id: 'Muster' } },
    ]);
    const display = await app.openDisplay(gm);
    const shape = () => {
      const [first, last] = ['th:first-child', 'th:last-child'].map((cell) =>
        document.querySelector(cell),
      );
      const word = new Range();
      word.selectNodeContents(first);
      return {
        whole: word.getClientRects().length === 1,
        inside: last.getBoundingClientRect().right < innerWidth,
      };
    };
    await display.reads(shape, { whole: true, inside: true });
    await display.lacks(/Muster Muster/);
    await display.driver.playwright.setViewportSize({ width: 1080, height: 1920 });
    await display.reads(shape, { whole: false, inside: true });
  },
);

test.inChromium('a link in the front matter leads to its note', async (app) => {
  const body = '---\nleader: "[[Quill|the clerk]]"\nrivals: ["[[Nobody]]", the tide]\n---\n';
  const gm = await app.startWith([
    { type: 'add_note', id: 'guild', title: 'Guild', body },
    { type: 'add_note', id: 'quill', title: 'Quill', body: 'Ink on his cuffs' },
  ]);
  for (const name of ['Prep', 'Guild']) await gm.click(name);
  await gm.sees('rivals Nobody, the tide');
  await gm.click('the clerk');
  await gm.sees('Ink on his cuffs');
});

test.inChromium('a note far down a phone’s list opens where it is', async (app) => {
  const notes = Array.from({ length: 30 }, (_, place) => `Note ${place + 10}`);
  await app.startWith([
    ...players('North'),
    ...notes.flatMap((title) => note(title, '', 'Low water.', true)),
  ]);
  const phone = await app.openPhone('north');
  for (const tap of ['Notes', 'Note 12']) await phone.click(tap);
  await phone.sees('Low water.');
  await phone.reads(() => document.querySelector('main').scrollTop > 500, true);
});
