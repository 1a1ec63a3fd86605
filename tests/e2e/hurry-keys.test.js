// Keys pressed in a hurry, on the real clock. careless.test.js tries stray words on every screen.
import assert from 'node:assert/strict';
import { clock, inBothEngines, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { atRest } from './support/rest.js';
import { until } from './support/until.js';

const test = inBothEngines();

test('Enter leads through a dream, into the face-down SECRET and out again', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'set_dream'));
  await gm.click('Continue');
  const display = await app.openDisplay(gm);
  await gm.run(() => document.querySelector('main textarea').focus());
  await gm.press(
    ...['Bailiffs', 'A landlord', 'GREED', 'charity', 'He evicts'].flatMap((line) => [
      line,
      KEY.enter,
    ]),
  );
  await gm.isFocusedOn('SECRET · North, at its fullest');
  await gm.press('VIOLENT', KEY.enter, 'gentle', KEY.enter, 'Night shifts', KEY.enter);
  await display.sees('Night shifts');
  assert.doesNotMatch((await display.html()) + (await gm.html()), /IOLENT|gentle/i);
  await gm.hold('Peek at SECRET · North', () => gm.sees('VIOLENT'));
});

test('a word typed with no field focused does nothing, and the screen says so', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'finish'));
  await gm.click('Continue');
  await gm.run(atRest);
  const before = await gm.text();
  for (const word of ['VIOLENT', 'CHARMING', 'bandits', 'wolf']) {
    await gm.press(word, KEY.enter);
    await gm.sees('Nothing is being typed into');
  }
  await until(async () => assert.equal(await gm.text(), before));
});

const VOTES = [...'yyn', ...'nny'];

async function openVotes(app) {
  const gm = await app.startWith(upTo('mirrormatch', 'count_votes'));
  await gm.click('Continue');
  await gm.sees('First vote on North');
  return gm;
}

async function assertVotesCounted(gm) {
  await gm.sees('First vote on South');
  const impeded = () =>
    [...document.querySelectorAll('tbody tr')].map((row) => row.cells[5].innerText.trim());
  assert.deepEqual((await gm.run(impeded)).slice(0, 2), ['2 of 3', '1 of 3']);
}

test('Y, Enter, Y, Enter goes through the votes at full speed', async (app) => {
  const gm = await openVotes(app);
  await gm.press(...VOTES.flatMap((vote) => [vote, KEY.enter]));
  await assertVotesCounted(gm);
});

test.inChromium('keys that outrun a slow disk act in the order they were pressed', async (app) => {
  const gm = await openVotes(app);
  await app.whileSlow(async () => {
    for (const key of VOTES.flatMap((vote) => [vote, 'Enter']))
      await gm.driver.playwright.keyboard.press(key);
  });
  await assertVotesCounted(gm);
});

test('five quick ticks are five, by button and by key', async (app) => {
  const gm = await app.startWith([clock('Alarm', 12)]);
  const advance = await gm.find('Advance Alarm');
  const press = [
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  await gm.mouse(
    { type: 'pointerMove', origin: advance, x: 0, y: 0 },
    ...Array(5).fill(press).flat(),
  );
  await gm.showsClocks('Alarm 5/12');
  const one = [
    { type: 'keyDown', value: '1' },
    { type: 'keyUp', value: '1' },
  ];
  await gm.keyboard({ type: 'keyDown', value: KEY.alt }, ...Array(5).fill(one).flat(), {
    type: 'keyUp',
    value: KEY.alt,
  });
  await gm.showsClocks('Alarm 10/12');
});

test('a second Enter or click is not a second decision', async (app) => {
  const gm = await app.startWith(upTo('flip', 'flip'));
  await gm.click('Continue');
  await gm.hurry(KEY.enter + KEY.enter, 0);
  await gm.sees('A conflict for Wren');
  await gm.sees('Accept');
  await gm.act(...['One', 'Two', 'Three'].map((name) => clock(name, 4)));
  await gm.click('Clocks');
  await gm.click('Edit One');
  await gm.clickTwice('Remove One', null, 0);
  await gm.showsClocks('Two 0/4', 'Three 0/4');
});

test('a number ticks the same clock in table mode, and never one that is out of sight', async (app) => {
  const gm = await app.startWith([clock('Mole', 4, 'hidden'), clock('Alarm', 6)]);
  await gm.chord(KEY.alt, '1');
  await gm.showsClocks('Mole 1/4', 'Alarm 0/6');
  await gm.press(KEY.escape);
  await gm.chord(KEY.alt, '1');
  await gm.sees('Clock 1 is out of sight');
  await gm.chord(KEY.control, 't');
  await gm.showsClocks('Alarm 0/6');
  assert.doesNotMatch(await gm.text(), /out of sight/);
  for (const number of '122') await gm.chord(KEY.alt, number);
  await gm.showsClocks('Alarm 2/6');
  await gm.chord(KEY.control, 'z');
  await gm.showsClocks('Alarm 1/6');
  await gm.click('Leave table mode');
  await gm.click('Leave it');
  await gm.showsClocks('Mole 1/4', 'Alarm 1/6');
});

test('B and X work while the tray is open, and a line can still be typed there', async (app) => {
  const gm = await app.startWith([]);
  const display = await app.openDisplay(gm);
  await gm.press('d', '2d6', KEY.enter);
  await display.sees('2d6');
  await gm.press('x');
  await display.sees('Let’s pause here');
  await gm.press('box');
  await gm.reads(() => document.activeElement.value, 'box');
});

test('an arrow key only looks through a list, and Enter chooses', async (app) => {
  const gm = await app.startWith([clock('Mole', 4, 'hidden')]);
  const display = await app.openDisplay(gm);
  await gm.tabTo('Who sees Mole');
  await gm.press(KEY.up, KEY.up, KEY.tab);
  await gm.tabTo('Who sees Mole');
  await gm.press('shadow', KEY.enter);
  await gm.holds('Who sees Mole', 'hidden');
  await gm.sees('Nothing to take back');
  await gm.press(KEY.up, KEY.enter);
  await display.showsClocks('Mole ?/4');
});
