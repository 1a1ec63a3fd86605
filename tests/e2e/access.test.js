import assert from 'node:assert/strict';
import { violations } from './support/axe.js';
import { inChromium, onDesktop } from './support/harness.js';
import { KEY } from './support/page.js';
import { atRest } from './support/rest.js';
import { sample } from './support/sweep.js';
import { PHONE_TOURS, someOfDesk, tourDisplay, TOURS } from './support/tour.js';

const [test, testInChromium] = [onDesktop(), inChromium()];

const THEMES = ['light', 'contrast', 'dark'];

/** Collects what axe finds on each screen. Themes change only colours, so the rest is checked once. */
function auditor(found, themes = THEMES) {
  return async (name, page) => {
    // The preview, which has a theme of its own, is drawn after the rest.
    await page.run(atRest);
    for (const [place, theme] of sample(themes, 1).entries()) {
      await page.run((theme) => {
        for (const themed of document.querySelectorAll('[data-theme]'))
          themed.dataset.theme = theme;
      }, theme);
      const rules = place === 0 ? null : ['color-contrast'];
      found.push(...(await violations(page, rules)).map((it) => `${name}, ${theme}: ${it}`));
    }
  };
}

for (const [name, tour] of Object.entries({
  ...TOURS,
  'the desk': someOfDesk(15),
  'the display': tourDisplay,
}))
  test(`axe finds nothing in ${name}`, async (app) => {
    const found = [];
    await tour(app, auditor(found));
    assert.ok(found.length === 0, found.join('\n'));
  });

test('a dialog that opens from a note has the theme’s colours, and not the paper’s', async (app) => {
  const found = [];
  const itsScreen = (screens) => screens.filter(([name]) => name === 'a link to no note');
  await TOURS['the desk'](app, auditor(found, ['dark']), itsScreen);
  assert.deepEqual(found, []);
});

testInChromium('axe finds nothing in joining by phone', async (app) => {
  const found = [];
  await PHONE_TOURS['joining by phone'](app, auditor(found));
  assert.ok(found.length === 0, found.join('\n'));
});

test('at 200% no page needs scrolling sideways, and the size and themes are remembered', async (app) => {
  let gm = await app.start();
  await gm.click('Try the sample');
  await gm.click('Settings');
  await gm.click('Light', 'Your theme');
  await gm.click('High contrast', 'The display’s theme');
  await gm.click('200%');
  await gm.reads(() => innerWidth <= 640, true);
  await app.kill();

  gm = await app.start();
  await gm.operate('Open', 'Saltmarrow');
  const themes = () => [...document.querySelectorAll('[data-theme]')].map((it) => it.dataset.theme);
  await gm.sees('Dashboard');
  await gm.reads(themes, ['light', 'contrast']);
  await gm.reads(() => innerWidth <= 640, true);
  for (const page of '123456789') {
    await gm.chord(KEY.control, page);
    await gm.run(atRest);
    const sizes = () => [innerWidth <= 640, document.documentElement.scrollWidth <= innerWidth];
    assert.deepEqual(await gm.run(sizes), [true, true], `page ${page}`);
  }
});
