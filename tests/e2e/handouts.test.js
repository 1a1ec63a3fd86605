// Pictures that fill the display, and the pages that the GM turns and holds.
import assert from 'node:assert/strict';
import { clock, inBothEngines } from './support/harness.js';
import * as long from './support/longWords.js';
import { note } from './support/notes.js';
import { KEY } from './support/page.js';
import { sharePicture } from './support/png.js';
import { until } from './support/until.js';

const test = inBothEngines();

const show = (type, id) => ({ type: 'show', what: { type, id } });

/** Runs in the page: the picture's box and the mark's middle, in hundredths of the display. */
function framing() {
  const stage = [...document.querySelectorAll('.stage')].at(-1);
  const room = stage.getBoundingClientRect();
  const [picture, mark] = ['img', 'svg'].map((tag) =>
    stage.querySelector(`[data-handout] ${tag}`)?.getBoundingClientRect(),
  );
  const share = (part, whole) => Math.round((part / whole) * 100);
  const middle = ({ x, y, width, height }) => [
    share(x + width / 2 - room.x, room.width),
    share(y + height / 2 - room.y, room.height),
  ];
  return {
    size: picture && [share(picture.width, room.width), share(picture.height, room.height)],
    middle: picture && middle(picture),
    mark: mark ? middle(mark) : null,
  };
}

/** A spot is rounded to a thousandth of the picture, and a click to a pixel of the preview. */
const frames = (page, expected) =>
  until(async () => {
    const found = await page.run(framing);
    for (const [name, pair] of Object.entries(expected)) {
      const near = pair?.every((share, axis) => Math.abs(found[name][axis] - share) <= 1);
      assert.ok(near ?? found[name] === null, `${name} is ${found[name]}, not ${pair}`);
    }
  });

async function showMap(app, actions = []) {
  const gm = await app.startWith([clock('Alarm', 6), ...actions]);
  const display = await app.openDisplay(gm);
  await sharePicture(app, gm, 'Map', 320, 180);
  await gm.act(show('note', 'Map'));
  await frames(display, { size: [100, 100] });
  return [gm, display];
}

test('a picture fills the display, and the GM zooms, pans and points from the preview', async (app) => {
  const [gm, display] = await showMap(app);
  await display.showsClocks();
  await gm.click('Zoom in');
  await frames(display, { size: [150, 150], middle: [50, 50] });
  await gm.click('Enlarge the preview');
  const surface = await gm.find('The picture');
  const [width, height] = await gm.run((it) => [it.clientWidth, it.clientHeight], surface);
  const at = (across, down) => [Math.round(width * across), Math.round(height * down)];
  const to = ([x, y]) => ({ type: 'pointerMove', origin: surface, x, y });

  await gm.click('The picture', null, ...at(0.25, -0.25));
  await frames(display, { mark: [75, 25] });
  await gm.mouse(
    to([0, 0]),
    { type: 'pointerDown', button: 0 },
    to(at(-0.05, 0)),
    to(at(-0.2, 0.1)),
  );
  await frames(display, { middle: [30, 60], mark: [55, 35] });
  await gm.mouse({ type: 'pointerUp', button: 0 });
  await gm.press(KEY.left);
  await frames(display, { middle: [45, 60], mark: [70, 35] });
  await gm.press('+');
  await frames(display, { size: [225, 225], mark: [70, 35] });
  await gm.press(KEY.home);
  await gm.click('Point');
  await frames(display, { size: [100, 100], mark: null });

  await gm.click('Close');
  await gm.click('Advance Alarm');
  await display.showsClocks('Alarm 1/6');
  await frames(display, { size: [100, 100] });
});

test.inChromium(
  'a slow core gets one request at a time, and the last framing wins',
  async (app) => {
    const [gm, display] = await showMap(app);
    const { mouse } = gm.driver.playwright;
    const { x, y, width, height } = await (await gm.find('The picture')).boundingBox();
    const sent = () => app.requests.filter(({ action }) => action?.type === 'frame').length;
    await mouse.move(x + width / 2, y + height / 2);
    await app.whileSlow(async () => {
      await mouse.wheel(0, -300);
      await frames(gm, { size: [200, 200] });
      await mouse.down();
      await mouse.move(x + width * 2, y + height * 2, { steps: 20 });
      await mouse.up();
      await frames(gm, { middle: [100, 100] });
      assert.equal(sent(), 1);
    });
    await frames(display, { size: [200, 200], middle: [100, 100] });
    assert.equal(sent(), 2);

    await gm.chord(KEY.control, 't');
    await gm.find('Leave table mode');
    await gm.press(KEY.home);
    await gm.click('The picture');
    await frames(display, { size: [100, 100], mark: [50, 50] });
  },
);

test.inChromium(
  'a scene’s picture is one press from filling the display, and its clock comes first',
  async (app) => {
    const part = (thing) => ({
      type: 'add_to_scene',
      id: 'raid',
      part: { thing, reveal: 'shown' },
    });
    const [gm, display] = await showMap(app, [
      ...Array.from({ length: 12 }, (_, place) => long.longClock(place)),
      clock('Getaway', 4),
      ...note('Orders', '', 'Leave at dusk.', true),
      { type: 'add_scene', id: 'raid', title: 'The raid' },
    ]);
    await gm.act(part({ note: 'Orders' }), part({ note: 'Map' }), part({ clock: 'Getaway' }));
    await gm.act({ type: 'start_scene', id: 'raid' });
    await display.sees('Getaway 0 Alarm');
    await gm.click('Fill the display with Map');
    await frames(display, { size: [100, 100] });
    await gm.click('Back to the scene');
    await display.sees('Leave at dusk.');
  },
);

test.inChromium(
  'pages are turned and held, and wait for the keyboard in table mode',
  async (app) => {
    const gm = await app.startWith([
      ...long.FIVE,
      ...Array.from({ length: 30 }, (_, place) => long.longClock(place)),
      ...long.TRACKERS,
      ...note('Saga', '', 'And so on. '.repeat(900), true),
      show('note', 'Saga'),
    ]);
    const display = await app.openDisplay(gm);
    const pagesOf = (page) =>
      page.run(() =>
        [...document.querySelectorAll('[data-pages]')].map((it) => parseInt(it.innerText)),
      );
    const isOn = (page, ...numbers) =>
      until(async () => assert.deepEqual(await pagesOf(page), numbers));
    /** Returns the page's clock, which the test can then move on. */
    async function takeClock(page) {
      const { clock } = page.driver.playwright;
      await clock.install();
      await page.reload();
      await until(async () => assert.ok((await pagesOf(page)).length > 0));
      return clock;
    }

    const time = await takeClock(display);
    await gm.click('Next page of the display');
    await gm.click('Hold this page of clocks');
    const [, held] = await pagesOf(gm);
    await isOn(display, 2, held);
    await time.fastForward(21_000);
    await isOn(display, 2, held);
    await gm.click('Hold this page of the display');
    await time.fastForward(21_000);
    await isOn(display, 3, held);

    await gm.act({ type: 'show', what: { type: 'clocks' } });
    await gm.chord(KEY.control, 't');
    await gm.find('Leave table mode');
    const tableTime = await takeClock(gm);
    await gm.tabTo('Advance Reinforcements');
    await tableTime.fastForward(9000);
    await gm.press(' ');
    await isOn(gm, 1);
    await gm.isFocusedOn('Advance Reinforcements');
    await gm.click('Previous page of clocks');
    await gm.click('Advance Outstanding obligations');
    await display.sees('15 Outstanding obligations');
  },
);

test.onDesktop('the preview goes to the page that the display has turned to', async (app) => {
  const gm = await app.startWith(Array.from({ length: 60 }, (_, place) => long.longClock(place)));
  const display = await app.openDisplay(gm);
  const pageOf = (page) =>
    page.run(() => parseInt(document.querySelector('.stage [data-pages]')?.textContent));
  // With its timers stopped, the preview can only follow.
  await gm.run(() => {
    const latest = setInterval(() => {}, 1000);
    for (let timer = 0; timer <= latest; timer++) clearInterval(timer);
    window.setInterval = () => 0;
  });
  const first = await until(async () => (await pageOf(gm)) || assert.fail('no preview'));
  await until(async () => {
    const [projected, previewed] = [await pageOf(display), await pageOf(gm)];
    assert.ok(projected > first && previewed === projected, `${previewed}, not ${projected}`);
  });
});
