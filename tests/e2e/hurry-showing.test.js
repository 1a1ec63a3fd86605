// Showing is deliberate, and can be taken back.
import assert from 'node:assert/strict';
import { clock, inBothEngines, players, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inBothEngines();

const isNowhereIn = (page, words) =>
  until(async () => assert.doesNotMatch(await page.html(), words));
const rows = (gm) => gm.run(() => document.querySelector('[role=listbox]').innerText);

async function palette(gm, line) {
  await gm.chord(KEY.control, 'k');
  await gm.press(line, KEY.enter);
}

test('a new clock’s field says how it is read and who will see it, and one press takes it back', async (app) => {
  const gm = await app.startWith([]);
  const display = await app.openDisplay(gm);
  await gm.click('New clock');
  await gm.press('The clerk is a traitor 6 hidden');
  await gm.sees('“The clerk is a traitor”, 6 segments. Only you will see it.');
  await gm.press(KEY.enter, 'Poison 2/8');
  await gm.sees('“Poison”, 2 of 8 filled. The table will see it.');
  await gm.press(KEY.enter);
  await display.showsClocks('Poison 2/8');
  await gm.chord(KEY.control, KEY.shift, 'h');
  await isNowhereIn(display, /Poison|traitor/);
  await gm.sees('Nothing to take back');
  await gm.showsClocks('The clerk is a traitor 0/6', 'Poison 2/8');

  // The emptied field still has the cursor.
  await gm.press('Slip', KEY.enter);
  await display.showsClocks('Slip 0/6');
  await gm.chord(KEY.control, 'z');
  await isNowhereIn(display, /Slip/);
});

test('a scene’s new clock waits for the start, and the start can be taken back', async (app) => {
  const gm = await app.startWith([{ type: 'add_scene', id: 'end', title: 'Mara’s finale' }]);
  const display = await app.openDisplay(gm);
  await gm.click('Prep');
  await gm.click('Mara’s finale');
  await gm.click('New clock in the scene');
  await gm.press('Traitor 6 masked');
  await gm.sees('The table will see its name and size when the scene starts');
  await gm.press(KEY.enter, 'Mole 8 hidden', KEY.enter);
  await gm.sees('Nothing to take back');
  await gm.click('Start the scene');
  await display.showsClocks('Traitor ?/6');
  await gm.click('Take back the scene “Mara’s finale”');
  await isNowhereIn(display, /Traitor|finale|Mole/);
});

test('a journal line is edited and removed, but not the record of a take-back', async (app) => {
  const gm = await app.startWith([
    ...players('North'),
    { type: 'roll_tray', line: 'd6' },
    { type: 'take_back' },
  ]);
  await gm.click('Journal');
  await gm.click('Edit North joins the table.');
  await gm.run(() => document.activeElement.select());
  await gm.press('North came late.', KEY.enter);
  await gm.click('Remove North came late.');
  await until(async () =>
    assert.doesNotMatch(await gm.run(() => document.querySelector('main').innerText), /North/),
  );
  const tools = () =>
    [...document.querySelectorAll('main li')]
      .find((line) => line.innerText.includes('took back'))
      .querySelectorAll('button').length;
  await gm.reads(tools, 0);
});

test('searching never acts, and an exact name comes first', async (app) => {
  const names = ['Alarm bells', 'Alarm', 'Guards II', 'Guards I', 'Van'];
  const gm = await app.startWith([
    ...names.map((name) => clock(name, 4)),
    { type: 'add_scene', id: 'end', title: 'Mara’s finale' },
  ]);
  for (const name of ['alarm', 'van', 'guards i']) await palette(gm, `advance ${name}`);
  await gm.showsClocks('Alarm bells 0/4', 'Alarm 1/4', 'Guards II 0/4', 'Guards I 1/4', 'Van 1/4');
  await gm.chord(KEY.control, 'z');
  for (const typed of ['Black', 'Red']) {
    await palette(gm, typed);
    await gm.sees('Choose with the arrows');
    await gm.press(KEY.escape);
  }
  await palette(gm, 'Star');
  await palette(gm, 'Mara');
  await gm.find('Start the scene');
  await gm.sees('Redo: tick');
  assert.equal(
    await gm.run(() => document.querySelector('[aria-label=Blackout][aria-pressed=true]')),
    null,
  );
});

test('the palette has an evening’s commands', async (app) => {
  const gm = await app.startWith([]);
  const display = await app.openDisplay(gm);
  for (const line of [
    'new clock Mole 8 hidden',
    'tick mole',
    'add player Sam',
    'theme light',
    'reveal mole',
  ])
    await palette(gm, line);
  await display.showsClocks('Mole 1/8');
  await gm.find('Sam');
  const theme = () => document.documentElement.dataset.theme;
  await gm.reads(theme, 'light');
  await palette(gm, 'hide mole');
  await isNowhereIn(display, /Mole/);
  await palette(gm, 'roll 2d');
  await gm.press('6');
  await gm.press(KEY.enter);
  await display.sees('2d6');
});

test('Esc’s cover covers the palette, the pickers and a private roll', async (app) => {
  const gm = await app.startWith([
    clock('Harbour', 6),
    { type: 'edit_clock', id: 'Harbour', group: 'Hush group' },
    clock('Hush clock', 4, 'hidden'),
    { type: 'add_note', id: 'note', title: 'Hush note', body: 'h' },
    { type: 'add_scene', id: 'scene', title: 'Hush scene' },
  ]);
  await gm.press('d');
  await gm.click('For me alone');
  await gm.enter('What to roll', '7d100');
  await gm.sees('7d100');
  await gm.press(KEY.escape, KEY.escape);
  await gm.chord(KEY.control, 'k');
  await gm.press('h');
  await gm.sees('only what the table knows');
  await until(async () => assert.match(await rows(gm), /Go to.*Harbour/is));
  assert.doesNotMatch(await rows(gm), /hush/i);
  await gm.press(KEY.escape, 'v');
  await until(async () => assert.match(await rows(gm), /Harbour/));
  assert.doesNotMatch(await rows(gm), /hush/i);
  await gm.press(KEY.escape, 'd');
  await gm.sees('Dice tray');
  assert.doesNotMatch(await gm.text(), /7d100|hush/i);
});

test('players and campaigns with one name are told apart', async (app) => {
  const actions = upTo('mirrormatch', 'add_dice').map((action) =>
    ['east', 'south'].includes(action.id) ? { ...action, name: 'Sam' } : action,
  );
  const gm = await app.startWith(actions);
  await gm.click('Continue');
  await gm.press(KEY.enter);
  const heading = () => gm.run(() => document.querySelector('h1').innerText);
  await gm.sees('Skip them');
  const first = await heading();
  await gm.click('Skip them');
  assert.match(first, /^Pass to Sam \(\w+\)$/);
  assert.match(await heading(), /^Pass to Sam \(\w+\)$/);
  assert.notEqual(await heading(), first);

  await gm.act({ type: 'take_laptop_back' });
  await gm.click('All campaigns');
  for (let copies = 0; copies < 2; copies++) await gm.click('Duplicate', 'Harbour City');
  await gm.find('Harbour City (copy 2)');
});

test.inChromium(
  'a command is kept when the next is begun before it has been taken',
  async (app) => {
    const gm = await app.startWith([clock('Alarm', 4), clock('Tide', 4)]);
    const { keyboard } = gm.driver.playwright;
    await app.whileSlow(async () => {
      for (const line of ['tick alarm', 'tick tide']) {
        await keyboard.press('ControlOrMeta+k');
        await keyboard.type(line);
        await keyboard.press('Enter');
      }
    });
    await gm.showsClocks('Alarm 1/4', 'Tide 1/4');
    await isNowhereIn(gm, /Search for/);
  },
);
