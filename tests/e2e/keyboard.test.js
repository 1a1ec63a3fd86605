// No test here touches the mouse.
import assert from 'node:assert/strict';
import { clock, inBothEngines, players } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inBothEngines();

/** One at a time, so that each lands on the step that the last one led to. */
async function keys(gm, ...each) {
  for (const key of each) await gm.press(key);
}
const shows = async (gm, words) => (await gm.text()).includes(words);
const said = (gm, words) =>
  until(async () =>
    assert.match(await gm.run(() => document.querySelector('[role=log]').textContent), words),
  );

test('Vis-a-Vis is played to its end by keyboard, and its results are announced', async (app) => {
  const gm = await app.startWith(players('North', 'South'));
  await gm.chord(KEY.control, '9');
  await gm.press(KEY.enter);
  await gm.operate('Short: 4');
  await gm.operate('North', 'First to attack');
  await keys(gm, KEY.enter, 'rrr', '654', KEY.enter);
  await said(gm, /North attacks .* rolls 6, 5 and 4/);
  await keys(gm, '123', KEY.enter, 'r', '6', KEY.enter, '3', KEY.enter);
  await said(gm, /advances to 2 of 4/);
  await gm.operate('Pass');
  await keys(gm, 'rr', KEY.enter, '12', KEY.enter);
  await gm.operate('Pass');
  await gm.sees('North wins');
  await gm.press(KEY.enter);
  await gm.sees('Put away North against South');
});

test('Flip is played to its end by keyboard', async (app) => {
  const gm = await app.startWith(players('North'));
  await gm.chord(KEY.control, '8');
  await gm.press(KEY.enter);
  await gm.operate('New character for North');
  await gm.press(...['Wren', 'Courier', ...'abcdefghi'].flatMap((line) => [line, KEY.enter]));
  await gm.find('Edit', 'Wren');
  await keys(gm, KEY.enter, '1', KEY.enter, KEY.enter);
  await said(gm, /Wren flips (heads|tails)/);
  await keys(gm, '1', KEY.enter);
  await gm.sees('for Wren.');
  await gm.operate('End the game');
  await gm.press(KEY.enter);
  await gm.find('Bring back');
});

test('MirrorMatch is played to its end by keyboard', async (app) => {
  const names = ['North', 'East', 'South'];
  const gm = await app.startWith(players(...names));
  await gm.chord(KEY.control, '7');
  await keys(gm, KEY.enter, KEY.enter);
  for (const name of names) {
    await gm.tabTo(`INSTITUTION · ${name}, at its fullest`);
    await gm.press(`${name}ism`, KEY.enter, 'none', KEY.enter, KEY.enter);
    await keys(gm, `sly${KEY.enter}open`, KEY.enter, KEY.enter, `Wren${KEY.enter}`, KEY.enter);
  }
  await keys(gm, KEY.enter, KEY.enter);
  for (const name of names) {
    await gm.sees(`Pass to ${name}`);
    await gm.press(' ');
    await gm.keyboard({ type: 'keyDown', value: 's' });
    await gm.sees('sly');
    await gm.keyboard({ type: 'keyUp', value: 's' });
    await gm.press(KEY.enter);
  }
  await keys(gm, ' ', KEY.enter, KEY.enter);
  do await keys(gm, KEY.enter, ' ', `08${KEY.enter}`, ' ', `64${KEY.enter}`, ' ', KEY.enter, ' ');
  while (!(await shows(gm, 'End the scene')));
  await keys(gm, KEY.enter, KEY.enter);
  await gm.operate('Real cup');
  await keys(gm, '86', KEY.enter, KEY.enter);
  for (let scene = 0; scene < 4; scene++) await keys(gm, KEY.enter, '37', KEY.enter, KEY.enter);
  for (let vote = 0; vote < 6; vote++) await keys(gm, 'y', 'n', KEY.enter);
  await gm.sees('plays Wren’s mirror-self');
  for (let interlude = 0; interlude < 3; interlude++) await keys(gm, '37', KEY.enter, KEY.enter);
  await keys(gm, KEY.enter, KEY.enter, KEY.enter);
  await gm.sees('Every story is told');
  await gm.press(KEY.enter);
  await gm.operate('Destroy them for good');
  await gm.sees('The SECRETs are destroyed');
});

test('the palette runs commands, and shortcuts keep quiet while typing', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  await gm.chord(KEY.control, 'k');
  await gm.press('advance al', KEY.enter);
  await gm.showsClocks('Alarm 1/6');
  await gm.chord(KEY.control, 'k');
  await gm.press('alarm', KEY.enter);
  await gm.sees('When it fills');
  await gm.chord(KEY.control, 'n');
  await gm.press('bxdv? 4', KEY.enter);
  await gm.showsClocks('Alarm 1/6', 'bxdv? 0/4');
  assert.equal(
    await gm.run(() => document.querySelector('dialog, aside .icon[aria-pressed=true]')),
    null,
  );

  await gm.press(KEY.escape, '?');
  await gm.sees('Keyboard shortcuts');
  await gm.press(KEY.escape, KEY.f6);
  await gm.chord(KEY.control, 'd');
  await gm.sees('Live');
});

test('the shortcut sheet lists the window’s keys and each game’s', async (app) => {
  const gm = await app.startWith([]);
  await gm.press('b');
  await gm.press('?');
  for (const row of [
    'B End the blackout',
    'Alt 1–9 Advance a clock',
    'Esc Cover everything secret U Uncover it',
    '4 6 8 0 A judge’s two dice',
    'H T A real coin’s face',
    '0 Take a die back',
  ])
    await gm.sees(row);
});

test.onDesktop('the native menus reach the same commands', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  app.focus('Obverse');
  const type = (...keys) => app.desktop.run('xdotool', 'key', '--delay', 200, ...keys);
  type('alt+t', 'Down', 'Down', 'Return');
  await gm.sees('Blackout · B ends it');
  type('ctrl+d');
  await gm.sees('Live · Fullscreen');
  app.focus('Obverse');
  type('ctrl+q');
  await until(() => assert.ok(!app.running));
});

test('Esc covers everything secret on every page, until U uncovers it', async (app) => {
  const gm = await app.startWith([
    clock('Alarm', 6),
    { type: 'edit_clock', id: 'Alarm', group: 'Hush group', note: 'Hush note' },
    { type: 'add_card', id: 'card', high: 'HUSH/card' },
    { type: 'add_note', id: 'note', title: 'Hush title', body: 'Hush body' },
    { type: 'add_scene', id: 'scene', title: 'Hush scene' },
    clock('Hush clock', 2, 'hidden'),
    { type: 'tick_clock', id: 'Hush clock', by: 1 },
  ]);
  const readable = () =>
    [...document.querySelectorAll('input, textarea')]
      .filter((field) => getComputedStyle(field).visibility === 'visible')
      .reduce((text, field) => text + field.value, document.body.innerText);
  for (const [page, ...controls] of [
    ['1'],
    ['2', 'Edit Alarm', 'More'],
    ['3'],
    ['4', 'Hush title', 'Write'],
    ['4', 'Hush scene'],
    ['5'],
    ['9'],
    ['p', 'All your clocks'],
  ]) {
    await gm.chord(KEY.control, page);
    for (const control of controls) await gm.operate(control);
    await until(async () => assert.match(await gm.run(readable), /hush/i));
    await gm.press(KEY.escape);
    assert.doesNotMatch(await gm.run(readable), /hush/i);
    // An open note takes the room of the clocks.
    if (page !== '4') assert.match(await gm.run(readable), /Alarm/);
    await gm.press('u');
  }

  await gm.chord(KEY.control, 'n');
  await gm.press(KEY.escape);
  assert.doesNotMatch(await gm.run(readable), /hush/i);
  await gm.press(KEY.tab);
  assert.match(await gm.run(readable), /hush/i);
  await gm.chord(KEY.control, 'n');
  await gm.press(KEY.escape, KEY.escape, KEY.tab);
  assert.doesNotMatch(await gm.run(readable), /hush/i);
});
