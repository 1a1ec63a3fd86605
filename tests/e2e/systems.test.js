// What the pages do differently for Windows, macOS and phones. Chromium is told which it is on.
import assert from 'node:assert/strict';
import { clock, inChromium, players, upTo } from './support/harness.js';
import { withPhones } from './support/phones.js';
import { until } from './support/until.js';

const test = inChromium();

const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Edg/140.0.0.0';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';

for (const [system, userAgent, fullscreen, firewall, margin] of [
  ['Windows', WINDOWS, 'press F11', 'set this network to Private', '0px'],
  ['macOS', MAC, 'press its green button', 'Privacy & Security', '48px'],
])
  test(
    `the hints and the printed margins fit ${system}`,
    withPhones(async (app, phones) => {
      app.userAgent = userAgent;
      const gm = await app.startWith(upTo('mirrormatch', 'frame'));
      await app.openDisplay(gm);
      await gm.sees(fullscreen);
      await phones.start(gm);
      await gm.sees(firewall);

      await gm.click('Print');
      await gm.click('Flip rules');
      await gm.click('Print…');
      await gm.driver.playwright.emulateMedia({ media: 'print' });
      const top = () => getComputedStyle(document.querySelector('.for-paper > *')).paddingTop;
      await gm.reads(top, margin);
    }),
  );

test('Ctrl Q quits from inside a field, and keeps what was typed', async (app) => {
  const gm = await app.startWith(players('North'));
  await gm.click('Players');
  await gm.click('Name of North');
  await gm.run(() => document.activeElement.select());
  await gm.press('Northerly');
  // The window may be gone before the keys are up.
  await gm.driver.playwright.keyboard.press('ControlOrMeta+q').catch(() => {});
  await until(() => assert.ok(!app.running));
  await until(() => assert.equal(app.prepare(app.file, []).players[0].name, 'Northerly'));
});

test(
  'a phone’s hidden tab stops asking, and catches up when it is looked at',
  withPhones(async (app, phones) => {
    const gm = await app.startWith([...players('North'), clock('Alarm', 6)]);
    const { North: north } = await (await phones.start(gm)).join('North');
    const hide = (hidden) =>
      north.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);

    await hide(true);
    // The GM is told this only once a phone has stopped asking.
    await gm.sees('Locked or away');
    await gm.click('Advance Alarm');
    await hide(false);
    await north.sees('Alarm advances to 1 of 6');
    await gm.sees('Connected');
  }),
);

test('two quick presses on a tick are two ticks', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  const display = await app.openDisplay(gm);
  await gm.clickTwice('Advance Alarm');
  await display.showsClocks('Alarm 2/6');
});
