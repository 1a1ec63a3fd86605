import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { end, LAPTOP, PROJECTOR } from './support/desktop.js';
import { clock, onDesktop, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = onDesktop();

const DISPLAY = 'Obverse display';
const TELEVISION = { output: 'DUMMY2', x: 3200, width: 1024, height: 768 };

const fills = (app, { x, width, height }) =>
  until(() => assert.deepEqual(app.box(DISPLAY), { x, y: 0, width, height }));

const gmIsOn = (app, { x, width }) =>
  until(() => {
    const box = app.box('Obverse');
    const middle = box.x + box.width / 2;
    assert.ok(middle > x && middle < x + width, JSON.stringify(box));
  });

const remembers = (app, check) =>
  until(() => check(JSON.parse(readFileSync(join(app.home, 'settings.json'), 'utf8'))));

test('the display fills the other monitor, keeps it awake, and closes with the GM’s window', async (app) => {
  const watcher = spawn('dbus-monitor', ['interface=org.freedesktop.ScreenSaver'], {
    env: app.env,
  });
  let heard = '';
  watcher.stdout.on('data', (more) => (heard += more));
  try {
    const gm = await app.start();
    await gm.click('Try the sample');
    assert.doesNotMatch(heard, /Inhibit/);
    const display = await app.openDisplay(gm);
    await fills(app, PROJECTOR);
    await display.sees('The spring tide');
    await until(() => assert.match(heard, /member=Inhibit/));

    await gm.click('Close display');
    await gm.click('Open display');
    await gm.sees('Live · Fullscreen');
    app.focus('Obverse');
    app.desktop.run('xdotool', 'key', 'alt+F4');
    await until(() => assert.ok(!app.running));
  } finally {
    await end(watcher);
  }
});

test('unplugged mid-game the display gets out of the way, and replugged it is back', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6), ...upTo('vis-a-vis', 'group', 2)]);
  await app.openDisplay(gm);
  await fills(app, PROJECTOR);

  for (const filled of [1, 2]) {
    app.desktop.unplug(PROJECTOR);
    await gm.sees('Unplugged');
    assert.equal(app.box(DISPLAY), null);
    await gm.click('Advance Alarm');

    app.desktop.plug(PROJECTOR);
    await fills(app, PROJECTOR);
    const display = await app.window(DISPLAY);
    await display.sees('Round 1');
    await display.reads((dial) => dial.ariaValueNow, String(filled), await display.find('Alarm'));
    await gmIsOn(app, LAPTOP);
  }
});

test('a loose cable that drops out as the display comes back leaves it waiting', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  await app.openDisplay(gm);
  await fills(app, PROJECTOR);
  const changes = () =>
    readFileSync(join(app.home, 'obverse.log'), 'utf8').split('monitors:').length;
  async function whenNoticed(change) {
    const before = changes();
    change();
    await until(() => assert.ok(changes() > before));
  }
  await whenNoticed(() => app.desktop.unplug(PROJECTOR));
  await whenNoticed(() => app.desktop.plug(PROJECTOR));
  await whenNoticed(() => app.desktop.unplug(PROJECTOR));
  await gm.sees('Unplugged');
  app.desktop.plug(PROJECTOR);
  await fills(app, PROJECTOR);
});

test('a projector that comes back where the laptop was does not get the GM’s window', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  await app.openDisplay(gm);
  app.desktop.unplug(PROJECTOR);
  await gm.sees('Unplugged');
  const [left, right] = [
    { ...PROJECTOR, x: 0 },
    { ...LAPTOP, x: PROJECTOR.width },
  ];
  app.desktop.plug(left, '--output', LAPTOP.output, '--pos', `${right.x}x0`);
  await gmIsOn(app, right);
  await fills(app, left);
});

test('with the lid shut the GM’s window lands on the projector in table mode', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6), clock('Mole', 4, 'hidden')]);
  await app.openDisplay(gm);
  app.desktop.unplug(LAPTOP);
  await gm.sees('Leave table mode');
  assert.doesNotMatch(await gm.html(), /Mole/);
  app.desktop.plug(LAPTOP, '--primary', '--output', PROJECTOR.output, '--pos', '1280x0');
  await gmIsOn(app, LAPTOP);
  await fills(app, PROJECTOR);
});

test('a mirrored screen is warned of, and table mode keeps its clocks and loses its secrets', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6), clock('Mole', 4, 'hidden')]);
  await app.openDisplay(gm);
  app.desktop.plug({ ...LAPTOP, output: PROJECTOR.output });
  await gm.sees('This screen is mirrored');
  await until(() => assert.equal(app.box(DISPLAY), null));

  await gm.click('Table mode');
  await until(() => assert.deepEqual(app.box('Obverse'), { x: 0, y: 0, width: 1280, height: 800 }));
  await gm.settled();
  await gm.click('Advance Alarm');
  await gm.chord(KEY.alt, '1');
  await gm.press(KEY.escape);
  await gm.chord(KEY.control, 'k');
  await gm.showsClocks('Alarm 2/6');
  assert.doesNotMatch(await gm.html(), /Mole/);
  await gm.chord(KEY.control, 't');
  await gm.press(KEY.enter);
  await gm.showsClocks('Alarm 2/6', 'Mole 0/4');
});

test('the chosen monitor and the window’s place are remembered, unless its monitor has gone', async (app) => {
  app.desktop.plug(TELEVISION);
  // As a desktop environment would, so that the server notices.
  app.desktop.run('xrandr');
  let gm = await app.startWith([clock('Alarm', 6)]);
  await gm.click('Settings');
  await gm.click('DUMMY2 1024×768');
  await fills(app, TELEVISION);
  app.onWindow('Obverse', 'windowsize', '%1', 1100, 700, 'windowmove', '%1', 1500, 120);
  await remembers(app, ({ window }) =>
    assert.deepEqual([window.monitor, window.x], ['DUMMY1', 220]),
  );
  const placed = app.box('Obverse');
  await app.kill();

  gm = await app.start(app.file);
  await until(() => assert.deepEqual(app.box('Obverse'), placed));
  await gm.click('Open display');
  await fills(app, TELEVISION);
  await app.kill();

  app.desktop.unplug(TELEVISION);
  app.desktop.unplug(PROJECTOR);
  await app.start(app.file);
  await gmIsOn(app, LAPTOP);
  assert.equal(app.box('Obverse').width, 1100);
});
