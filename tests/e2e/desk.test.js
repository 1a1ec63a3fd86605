import assert from 'node:assert/strict';
import { join } from 'node:path';
import { clock, inBothEngines, players } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inBothEngines({ projector: false });

test('clocks are ticked by button, key and wedge, and edited in place', async (app) => {
  const gm = await app.startWith([clock('Alarm', 4)]);
  await gm.sees('Start a game');
  await gm.chord(KEY.control, 'n');
  await gm.press('Strike 2/6', KEY.enter, KEY.escape);
  await gm.click('Wind back Strike');
  await gm.chord(KEY.alt, '1');
  await gm.showsClocks('Alarm 1/4', 'Strike 1/6');
  await gm.click('Alarm', null, -22, 22);
  await gm.showsClocks('Alarm 3/4', 'Strike 1/6');
  await gm.press(KEY.up, KEY.up);
  await gm.showsClocks('Alarm 4/4', 'Strike 1/6');

  await gm.click('Clocks');
  await gm.click('Edit Strike');
  await gm.enter('Segments of Strike', '49');
  await gm.isRefused('limit');
  await gm.enter('Segments of Strike', '12');
  await gm.click('rose', 'Colour of Strike');
  await gm.click('Masked', 'Who sees Strike');
  await gm.drag('Move Strike', 'Alarm');
  await gm.click('Edit Alarm');
  await gm.click('Remove Alarm');
  await gm.click('Undo: remove Alarm');
  await gm.showsClocks('Strike 1/12', 'Alarm 4/4');

  // Typed text is saved without leaving the field.
  await gm.click('Edit Strike');
  await gm.click('Rename Strike');
  await gm.press(' fund');
  await gm.sees('Undo: rename Strike');
  await gm.sees('Harbour City Saved');
  await app.kill();
  const [{ name, colour, visibility }] = app.prepare(app.file, []).clocks;
  assert.deepEqual([name, colour, visibility], ['Strike fund', 'rose', 'masked']);
});

test('a dashboard of many clocks comes to show them all, and a new one too', async (app) => {
  const names = Array.from({ length: 48 }, (_, n) => `Clock ${n}`);
  const gm = await app.startWith(names.map((name) => clock(name, 4)));
  await gm.enter('New clock', 'Last 4');
  await gm.click('Advance Clock 47');
  await gm.showsClocks(...names.map((name, n) => `${name} ${Number(n === 47)}/4`), 'Last 0/4');
});

test('players are renamed, recoloured, reordered and removed', async (app) => {
  const gm = await app.startWith(players('North', 'East', 'South'));
  await gm.click('Players');
  await gm.enter('Name of East', 'West');
  await gm.click('sky', 'Colour of West');
  await gm.click('Move West');
  await gm.press(KEY.down);
  await gm.click('Remove North');
  await app.kill();
  const seated = app.prepare(app.file, []).players.map(({ name, colour }) => `${name} ${colour}`);
  assert.deepEqual(seated, ['South violet', 'West sky']);
});

test.onDesktop(
  'the library creates, renames, duplicates, deletes, restores and opens files',
  async (app) => {
    const elsewhere = join(app.desktop.folder, 'Elsewhere.obverse');
    app.prepare(elsewhere, [clock('Tide', 8)]);
    const gm = await app.start();
    await gm.enter('New campaign', 'Face/Off: "Troy"?');
    await gm.click('All campaigns');
    await gm.click('Rename', 'Face/Off: "Troy"?');
    await gm.enter('New title', 'Harbour');
    await gm.click('Duplicate', 'Harbour');
    await gm.click('Delete', 'Harbour');
    await gm.click('Restore', 'Deleted: Harbour');

    await gm.click('Open a file…');
    const xdotool = (...words) => app.desktop.run('xdotool', ...words);
    await until(() =>
      xdotool('search', '--onlyvisible', '--name', 'Open a campaign', 'windowactivate', '--sync'),
    );
    await until(async () => {
      xdotool('key', 'ctrl+l', 'ctrl+a', 'type', elsewhere);
      xdotool('sleep', 0.5, 'key', 'Return', 'sleep', 1);
      assert.match(await gm.text(), /Elsewhere Saved/);
    });
    await gm.showsClocks('Tide 0/8');
    await gm.click('All campaigns');
    const titles = () => [...document.querySelectorAll('h3')].map((title) => title.innerText);
    await gm.reads(titles, ['Elsewhere', 'Harbour', 'Harbour (copy)']);
  },
);

test.onDesktop(
  'with one monitor the display opens as a window, and F11 fills the screen',
  async (app) => {
    const gm = await app.startWith([clock('Alarm', 6)]);
    const display = await app.openDisplay(gm);
    await display.showsClocks('Alarm 0/6');
    await gm.sees('Live · Window');
    app.desktop.run(
      'xdotool',
      'search',
      '--onlyvisible',
      '--name',
      '^Obverse display$',
      'windowactivate',
      '--sync',
    );
    app.desktop.run('xdotool', 'key', 'F11');
    await gm.sees('Live · Fullscreen');
  },
);
