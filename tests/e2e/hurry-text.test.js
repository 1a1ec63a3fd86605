// Typed text is never dropped. careless.test.js leaves every field in every way.
import assert from 'node:assert/strict';
import { inBothEngines, players, upTo } from './support/harness.js';
import { KEY } from './support/page.js';

const test = inBothEngines();

test('a line that was not added waits in its field, across pages and table mode', async (app) => {
  const gm = await app.startWith([]);
  await gm.click('Prep');
  await gm.click('New note');
  await gm.press('Tide tables', KEY.escape);
  assert.doesNotMatch(await gm.text(), /Not added yet/);
  await gm.press('u');
  await gm.sees('Not added yet');
  await gm.click('Players');
  await gm.sees('Not saved: New note');
  await gm.sees('Some text is not saved');
  await gm.chord(KEY.control, 't');
  await gm.find('Leave table mode');
  assert.doesNotMatch(await gm.html(), /Tide tables/);
  await gm.click('Leave table mode');
  await gm.click('Leave it');
  await gm.click('Prep');
  await gm.holds('New note', 'Tide tables');
  await gm.click('Discard');
  await gm.reads(() => document.querySelector('.state').innerText, 'Saved');
});

test('a Flip trait typed without Enter is added', async (app) => {
  const gm = await app.startWith([
    ...players('North'),
    { type: 'add_sheet', id: 'wren', player: 'north' },
  ]);
  await gm.click('Flip');
  await gm.click('New Experience');
  await gm.press('Never late', KEY.tab, 'Bad knee');
  await gm.chord(KEY.control, '1');
  await gm.click('Flip');
  await gm.find('Experience: Never late');
  await gm.find('Trial: Bad knee');
});

test('prep that is too long stays face down with its reason, even after the scene moves on', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'set_prep'));
  await gm.click('Continue');
  await gm.click('Write Prep · First scene');
  await gm.run(() => document.execCommand('insertText', false, 'The ledger. '.repeat(200)));
  await gm.press(KEY.escape);
  await gm.isRefused('limit');
  await gm.sees('Some text is not saved');
  await gm.click('Dashboard');
  await gm.sees('Not saved: Prep · First scene');
  assert.doesNotMatch(await gm.html(), /The ledger/);
  await gm.click('Turn it up');
  await gm.sees('The ledger. '.repeat(200).trim());
});

test('the first click on the brass button after writing a SECRET counts', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'set_secret'));
  await gm.click('Continue');
  await gm.click('Write SECRET · North');
  await gm.press('VIOLENT', KEY.enter, 'gentle');
  const main = await gm.run(() => document.querySelector('button.main'));
  const hold = { type: 'pause', duration: 120 };
  await gm.mouse(
    { type: 'pointerMove', origin: main, x: 0, y: 0 },
    { type: 'pointerDown', button: 0 },
    hold,
    { type: 'pointerUp', button: 0 },
  );
  await gm.find('Write SECRET · East');
});
