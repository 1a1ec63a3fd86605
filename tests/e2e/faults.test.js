import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { end, LAPTOP, PROJECTOR } from './support/desktop.js';
import { clock, onDesktop, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { atRest } from './support/rest.js';
import { until } from './support/until.js';

const test = onDesktop();

test('a file that was cut short is refused by name and left untouched, and its backup opens', async (app) => {
  const file = join(app.home, 'Torn.obverse');
  app.prepare(file, [clock('Alarm', 6)]);
  app.prepare(file, []);
  const torn = readFileSync(file).subarray(0, 9000);
  writeFileSync(file, torn);
  const gm = await app.start(file);
  await gm.sees('Torn.obverse” is damaged or cut short');
  await gm.click('Restore as a copy');
  await gm.showsClocks('Alarm 0/6');
  assert.ok(readFileSync(file).equals(torn));
});

test('when the file vanishes nothing claims to be saved, typed text stays, and a copy carries on', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  rmSync(app.file);
  await gm.click('Advance Alarm');
  await gm.sees('Harbour City Not saved');
  await gm.showsClocks('Alarm 0/6');
  await gm.enter('Rename Alarm', 'Siren');
  await gm.holds('Rename Alarm', 'Siren');
  await gm.enter('New clock', 'Tide 8');

  const copy = join(app.home, 'Rescued.obverse');
  await gm.click('Carry on in a copy…');
  await app.answerDialog('Save as', copy);
  await gm.click('Advance Siren');
  await gm.sees('Not added yet');
  await gm.click('Add');
  await gm.showsClocks('Siren 1/6', 'Tide 0/8');
  await gm.sees('Harbour City Saved');
  await app.kill();
  assert.equal(app.prepare(copy, []).clocks[0].filled, 1);
});

test('a reloaded window is back at the same step, and the log has nothing of the campaign', async (app) => {
  const gm = await app.startWith([clock('Mole', 4, 'hidden'), ...upTo('vis-a-vis', 'group', 2)]);
  await gm.click('Continue');
  await gm.press(KEY.enter);
  await gm.enter('New clock', 'Mole 99');
  await gm.isRefused('limit');
  await gm.press(KEY.escape, KEY.escape);
  const main = () => document.querySelector('main').innerText;
  await gm.run(atRest);
  const before = await gm.run(main);
  await gm.reload();
  await gm.reads(main, before);
  await gm.find('Uncover');

  const log = readFileSync(join(app.home, 'obverse.log'), 'utf8');
  assert.match(log, /starts on linux.*JotClock is refused: Limit/s);
  assert.doesNotMatch(log, /mole|harbour|north|home-/i);
});

// A crash ends a WebDriver's session, so this one is watched from outside.
test('both windows come back as they were after their pages’ processes are killed', async (app) => {
  const file = join(app.home, 'Harbour.obverse');
  app.prepare(file, upTo('vis-a-vis', 'group', 2));
  const running = spawn(app.program, [file], {
    env: { ...app.env, TAURI_WEBVIEW_AUTOMATION: undefined },
    stdio: 'ignore',
  });
  app.pid = running.pid;
  const screens = () => [LAPTOP, PROJECTOR].map((monitor) => app.desktop.pixels(monitor));
  // Edges are smoothed a little differently from one painting to the next.
  const alike = (one, other) =>
    one.reduce((differing, value, at) => differing + (value !== other[at]), 0) < one.length / 1000;
  const same = (these, those) => these.every((pixels, place) => alike(pixels, those[place]));
  const stillScreens = () =>
    until(async () => {
      const seen = screens();
      await sleep(1500);
      assert.ok(same(seen, screens()));
      return seen;
    });
  const pages = () =>
    app
      .processes()
      .filter((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8').startsWith('WebKitWebProc'));
  try {
    await until(() => app.focus('Obverse'));
    const [dashboard] = await stillScreens();
    app.desktop.run('xdotool', 'key', 'ctrl+9', 'ctrl+d');
    await until(() => assert.ok(app.box('Obverse display')));
    const before = await stillScreens();
    assert.ok(!alike(before[0], dashboard));

    const killed = pages();
    for (const pid of killed) process.kill(pid, 'SIGKILL');
    await until(() => assert.equal(pages().filter((pid) => !killed.includes(pid)).length, 2));
    await sleep(1500);
    await until(() => assert.ok(same(before, screens())));
  } finally {
    await end(running);
  }
});

test('a campaign opened while the app is running goes to the running app', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  app.prepare(join(app.home, 'Other.obverse'), [clock('Tide', 8)]);
  const open = (file) =>
    execFileSync(app.program, [file], { env: app.env, cwd: app.home, timeout: 60_000 });
  open(app.file);
  await gm.click('Advance Alarm');
  open('Other.obverse');
  await gm.showsClocks('Tide 0/8');
});
