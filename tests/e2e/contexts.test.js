// What the GM's window keeps and drops when the campaign closes or the screen changes hands.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { clock, inBothEngines, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { ROOT } from './support/paths.js';

const test = inBothEngines();

/** Takes the screen from the GM with no press, as a shut lid would, so that dialogs stay open. */
const HANDOVERS = {
  'table mode begins': {
    async leave(gm) {
      await gm.invoke('set_table_mode', { on: true });
      await gm.sees('Leave table mode');
    },
    async comeBack(gm) {
      await gm.click('Leave table mode');
      await gm.click('Leave it');
    },
  },
  'the laptop is passed': {
    async leave(gm, { game, player }) {
      await gm.act({ type: 'pass_laptop', game, to: player });
      await gm.sees('Pass to');
      await gm.find('Skip them');
    },
    async comeBack(gm) {
      await gm.click('Back to the GM');
      await gm.click('I am the GM');
    },
  },
  'the campaign closes': {
    async leave(gm) {
      await gm.invoke('manage', { request: { type: 'close' } });
      await gm.find('New campaign');
    },
    comeBack: (gm) => gm.click('Open', 'Harbour City'),
  },
};

async function start(app) {
  const actions = [clock('Mole', 4, 'hidden'), ...upTo('mirrormatch', 'add_dice')];
  const { id, players } = actions.find(({ type }) => type === 'new_mirror_match');
  return [await app.startWith(actions), { game: id, player: players[1] }];
}

const openDialogs = (gm) => gm.run(() => document.querySelectorAll('dialog').length);

for (const [event, { leave, comeBack }] of Object.entries(HANDOVERS)) {
  test(`when ${event}, the open dialog and the tray’s last roll are dropped`, async (app) => {
    const [gm, seat] = await start(app);
    await gm.press('d');
    await gm.enter('What to roll', 'd100');
    await gm.click('Close');
    await gm.press('d');
    await gm.holds('What to roll', 'd100');

    await leave(gm, seat);
    assert.equal(await openDialogs(gm), 0);
    await comeBack(gm);
    await gm.click('Dice');
    await gm.holds('What to roll', '');
  });

  test(`when ${event}, an import that was being previewed is dropped`, async (app) => {
    const [gm, seat] = await start(app);
    await gm.click('Files');
    await gm.enter('A list of clocks', 'Ritual 2/8');
    await gm.click('Preview');
    await gm.sees('It adds to this campaign');

    await leave(gm, seat);
    await comeBack(gm);
    await gm.sees('Harbour City Some text is not saved');
    assert.equal(await openDialogs(gm), 0);
  });
}

for (const event of ['table mode begins', 'the laptop is passed'])
  test(`when ${event}, a refusal is taken off the screen`, async (app) => {
    const [gm, seat] = await start(app);
    await gm.enter('New clock', 'Traitor 99');
    await gm.isRefused('limit');
    await HANDOVERS[event].leave(gm, seat);
    assert.doesNotMatch(await gm.html(), /data-refusal|Traitor|Mole/);
  });

test('the page and the cover outlast table mode, and a reopened campaign starts afresh', async (app) => {
  const [gm] = await start(app);
  const page = () => document.querySelector('nav [aria-current=page]').innerText;
  await gm.click('Clocks');
  await gm.press(KEY.escape);
  for (const [event, expected] of [
    ['table mode begins', 'Clocks'],
    ['the campaign closes', 'Dashboard'],
  ]) {
    await HANDOVERS[event].leave(gm);
    await HANDOVERS[event].comeBack(gm);
    await gm.find('Uncover');
    await gm.reads(page, expected);
  }
});

test.inChromium('menus and dropped files reach whichever screen is showing', async (app) => {
  const [gm] = await start(app);
  const emit = (...event) => gm.run((...event) => window.testCore.emit(...event), ...event);
  const clocks = [join(ROOT, 'tests/imports/clocks.csv')];

  await emit('watch_menu', 'table_mode');
  await gm.sees('Leave table mode');
  await emit('watch_drops', clocks);
  await emit('watch_menu', 'palette');
  await emit('watch_menu', 'pause');
  await gm.sees('Let’s pause here');
  assert.equal(await openDialogs(gm), 0);

  await HANDOVERS['table mode begins'].comeBack(gm);
  await emit('watch_menu', 'library');
  await gm.find('New campaign');
  await emit('watch_drops', [app.file]);
  await gm.sees('Harbour City Saved');
  await emit('watch_drops', clocks);
  await gm.sees('It adds to this campaign');
});
