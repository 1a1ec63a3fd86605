import assert from 'node:assert/strict';
import { join } from 'node:path';
import { PROJECTOR } from './support/desktop.js';
import { clock, onDesktop, playthrough } from './support/harness.js';
import { surveyText } from './support/legibility.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = onDesktop();

const LONG = 'The harbourmaster discovers who forged the manifest';
const NAMES = ['<b>x</b>', 'Жадность 強欲 جشع 🎲', LONG, 'W'.repeat(200)];
const nth = (n) => clock(NAMES[n] ?? `Clock ${n + 1}`, (n % 12) + 1);

/** Runs in the page: how large the clocks are, and whether some are on another page. */
const wall = () => ({
  dials: [...document.querySelectorAll('[aria-valuemax]')].map(
    (it) => it.getBoundingClientRect().width,
  ),
  paged: !!document.querySelector('.space > [data-pages]'),
});

test('1, 2, 12 and 40 clocks fill any screen and can be read, and too many are paged', async (app) => {
  const gm = await app.startWith([]);
  const display = await app.openDisplay(gm);
  let added = 0;
  for (const count of [1, 2, 12, 40]) {
    while (added < count) await gm.act(nth(added++));
    for (const [width, height] of [
      [1024, 768],
      [3840, 2160],
      [1080, 1920],
      [1920, 1080],
    ]) {
      app.desktop.plug({ ...PROJECTOR, width, height });
      await until(async () => {
        assert.deepEqual(await display.run(() => [innerWidth, innerHeight]), [width, height]);
        const [{ faults }, { dials, paged }] = [
          await display.run(surveyText),
          await display.run(wall),
        ];
        const where = `${count} at ${width}×${height}: ${dials}`;
        assert.deepEqual(faults, [], where);
        assert.equal(paged, dials.length < count, where);
        assert.ok(dials[0] >= (count < 3 ? Math.min(width, height) / 2.7 : height / 10), where);
        if (count === 12 && width === 1920) assert.ok(!paged && dials[0] >= 160, where);
      });
    }
  }
  await gm.act({ type: 'tick_clock', id: 'Clock 40', by: 1 });
  await display.find('Clock 40');
  await gm.act({ type: 'tick_clock', id: NAMES[0], by: 1 });
  await display.sees('<b>x</b> 0 Жадность 強欲 جشع 🎲');
  assert.equal(await gm.run(() => document.documentElement.scrollWidth - innerWidth), 0);

  await gm.act(...playthrough('vis-a-vis').slice(0, -1));
  await gm.click('Settings');
  await gm.click('5%');
  await display.sees('Round 4');
  await until(async () =>
    assert.deepEqual((await display.run(surveyText, { margin: 5 })).faults, []),
  );
});

test('every fill of a clock draws that many wedges, and a namesake stays still', async (app) => {
  const twin = { ...clock('Alarm', 12), id: 'twin' };
  const gm = await app.startWith([clock('Once', 1), clock('Alarm', 12), twin]);
  const display = await app.openDisplay(gm);
  const wedges = () =>
    [...document.querySelectorAll('.clock')].map(
      (dial) =>
        `${dial.querySelector('.fill').getAttribute('d').split('Z').length - 1}/${dial.querySelectorAll('.wedge').length}`,
    );
  for (let ticks = 1; ticks <= 13; ticks++) {
    await gm.chord(KEY.alt, '1');
    await gm.chord(KEY.alt, '3');
    const expected = ['1/1', '0/12', `${Math.min(ticks, 12)}/12`];
    await display.reads(wedges, expected);
  }
});

test('the GM chooses what is shown, and the preview says the same', async (app) => {
  const gm = await app.startWith([
    ...playthrough('vis-a-vis').slice(0, -1),
    clock('Alarm', 6),
    clock('Tide', 8),
    { type: 'edit_clock', id: 'Tide', group: 'Sea' },
    { type: 'add_note', id: 'saga', title: 'Saga', body: 'And so on. '.repeat(900), shared: true },
  ]);
  const display = await app.openDisplay(gm);
  const stage = () => document.querySelector('.stage').textContent.replace(/\s+/g, ' ');
  const choose = async (typed, words) => {
    await gm.press('v');
    await gm.press(typed, KEY.enter);
    await display.sees(words);
    await until(async () => assert.equal(await gm.run(stage), await display.run(stage)));
  };
  await choose('all clocks', 'Alarm');
  await display.showsClocks('Alarm 0/6', 'Tide 0/8');
  await choose('group', 'Tide');
  await display.showsClocks('Tide 0/8');
  await choose('clock alarm', 'Alarm');
  await display.showsClocks('Alarm 0/6');
  await choose(`your own${KEY.enter}Act two`, 'Act two');
  await display.showsClocks();
  await choose('saga', 'And so on. 1 of ');
  await choose('follow', 'Round 4');

  await gm.click('Players');
  await gm.enter('New line', 'Spiders');
  await gm.press(KEY.escape, 'b');
  await until(() => assert.ok(app.desktop.pixels(PROJECTOR).every((value) => value === 0)));
  await gm.press('x');
  await display.sees('Let’s pause here');
  await display.sees('Spiders');
  await gm.press('x');
  await gm.press('b');
  await display.sees('Round 4');

  const picture = join(app.home, 'map.png');
  app.desktop.run('convert', '-size', '400x300', 'plasma:', picture);
  await gm.press('v');
  await gm.press('a picture', KEY.enter);
  await app.answerDialog('Choose a picture', picture);
  const loaded = () =>
    [...document.images].map((it) => [it.naturalWidth, it.height === innerHeight]);
  await display.reads(loaded, [[400, true]]);
  await choose('follow', 'Round 4');
  await gm.click('Settings');
  await gm.click('Choose a picture…');
  await app.answerDialog('Choose a picture', picture);
  await display.reads(loaded, [[400, true]]);
});

test('a tick, a full clock, a roll and a flip each move, and sound only when asked', async (app) => {
  const gm = await app.startWith([clock('Alarm', 3)]);
  const display = await app.openDisplay(gm);
  await display.run(() => {
    Object.assign(window, { tones: 0, motions: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.tones++;
      start.call(this, at);
    };
    addEventListener('animationstart', (event) => window.motions.push(event.animationName));
  });
  // A display is always mute for its first second, which would make the next check meaningless.
  const now = () => display.run(() => performance.now());
  const opened = await now();
  await until(async () => assert.ok((await now()) > opened + 1000));
  await gm.click('Advance Alarm');
  await display.showsClocks('Alarm 1/3');
  assert.equal(await display.run(() => window.tones), 0);

  await gm.click('Settings');
  await gm.click('On', 'Sound');
  await gm.click('Close');
  for (const [action, motion] of [
    [{ type: 'tick_clock', id: 'Alarm', by: 1 }, /^$/],
    [{ type: 'tick_clock', id: 'Alarm', by: 1 }, /ripple/],
    [{ type: 'roll_tray', line: '2d6' }, /tumble/],
    [{ type: 'roll_tray', line: 'coin' }, /spin/],
  ]) {
    await display.run(() => Object.assign(window, { tones: 0, motions: [] }).tones);
    await gm.act(action);
    await until(async () => {
      assert.ok((await display.run(() => window.tones)) > 0);
      assert.match(await display.run(() => window.motions.join()), motion);
    });
  }
});
