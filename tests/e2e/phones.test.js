import assert from 'node:assert/strict';
import { join } from 'node:path';
import { violations } from './support/axe.js';
import { clock, onDesktop, players, playthrough, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { withPhones } from './support/phones.js';
import { until } from './support/until.js';

const test = onDesktop();

test(
  'a phone keeps its seat through a reload, lost wifi and a restart, beside the laptop',
  withPhones(async (app, phones) => {
    let gm = await app.startWith([clock('Alarm', 6), ...upTo('mirrormatch', 'add_dice')]);
    const { East: east, South: south } = await (await phones.start(gm)).join('East', 'South');
    await gm.click('MirrorMatch');
    const pick = async (phone) => {
      await phone.tap('d8', 'Player die');
      await phone.tap('d6', 'GM die');
    };

    // Halfway through the cup, the reply to East's dice is lost, and they are sent again.
    await pick(east);
    east.wifi.losing = 'back';
    await east.control('Put them in the cup').tap();
    await gm.sees('East is in');
    await east.sees('Reconnecting');
    east.wifi.losing = null;
    await east.settled();
    await east.sees('East is in');
    assert.deepEqual(await east.page.getByRole('alert').allInnerTexts(), []);
    await east.page.reload();
    await east.sees('East is in');
    await east.hold('Peek at SECRET · North', () => east.sees('MANIPULATIVE'));

    await gm.click('Pass to West');
    await gm.click('I am West');
    await pick(south);
    await south.tap('Put them in the cup');
    await gm.press('44', KEY.enter);
    await gm.click('I am North');
    await gm.click('Roll the cup');
    await gm.click('I am the GM');
    const { text } = await until(
      () => south.wifi.heard.find(({ text }) => text.includes('"highest":[')) ?? assert.fail(),
    );
    const [{ rolls }] = JSON.parse(text).view.games[0].mirror_match.characters[0].scenes;
    assert.deepEqual(rolls[0].dice[0].map(({ die }) => die).sort(), ['d4', 'd8', 'd8']);

    await east.tap('Clocks');
    east.wifi.losing = 'out';
    await east.sees('Reconnecting');
    await gm.click('Advance Alarm');
    east.wifi.losing = null;
    await east.sees('1/6');

    await app.kill();
    await east.sees('Reconnecting');
    gm = phones.gm = await app.start(app.file);
    await gm.click('Advance Alarm');
    await east.sees('2/6');

    await gm.click('Phones: on');
    await gm.click('Show the code', 'East');
    await gm.click('Revoke it');
    await east.sees('This link has no seat');
    await east.audit();
    await south.sees('South');
  }),
);

test(
  'Flip is played from phones, from the first word of a sheet',
  withPhones(async (app, phones) => {
    const gm = await app.startWith([...players('East'), ...upTo('flip', 'call')]);
    const { North: north, East: east } = await (await phones.start(gm)).join('North', 'East');
    await east.tap('Write a character');
    await east.enter('Name', 'Moth');
    await east.enter('Concept', 'Small Thief');
    for (const name of 'abcdef') await east.enter('New Experience', name);
    await east.audit();
    for (const name of 'xyz') await east.enter('New Trial', name);

    await north.tap('Call a conflict');
    await north.enter('The good outcome', 'The parcel arrives');
    await east.enter('The bad outcome', 'The parcel sinks');
    await north.audit();
    await north.tap('The stakes are agreed');
    await north.tap('Real coin');
    await north.tap('Tails');
    await north.tap('Spend Knows every rooftop');
    await north.audit();
    await north.tap('Heads');
    await east.sees('Knows every rooftop');
    await east.audit();
    await north.tap('Accept heads');
    await east.sees('It goes well for Wren: The parcel arrives.');

    await gm.click('Flip');
    await gm.click('Next scene');
    await north.sees('Scene 2');
    await north.tap('Refresh Knows every rooftop');
    await east.tap('Call a conflict');
    await east.tap('The stakes are agreed');
    await east.tap('App’s coin');
    await east.tap('Flip the coin');
    await east.tap(/^Accept/);
    await gm.sees('for Moth');
    await gm.click('End the game');
    await north.sees('The story is told');
  }),
);

test(
  'Vis-a-Vis is played from phones, to a win',
  withPhones(async (app, phones) => {
    const gm = await app.startWith(upTo('vis-a-vis', 'activate'));
    const { North: north, South: south } = await (await phones.start(gm)).join('North', 'South');
    const ready = (phone) => phone.page.locator('button.chip[aria-pressed=false]:enabled');
    const take = async (phone, count) => {
      for (let taken = 0; taken < count; taken++) {
        await ready(phone).first().tap();
        await phone.settled();
      }
    };
    await take(north, 3);
    await north.audit();
    await north.enter('Real dice', '654');
    for (let dice = 0; dice < 3; dice++) await north.tap('New intention');
    await south.sees('Intention 3');
    await south.audit();
    await north.tap('Declare 3 intentions');
    await take(south, 2);
    await south.enter('Real dice', '61');
    await south.tap('Place on Intention 2');
    await south.audit();
    await south.tap('Resolve: North +2');
    await south.tap('Pass');
    await take(north, 2);
    await north.tap('Roll 2d6');
    for (let dice = 0; dice < 2; dice++) await north.tap('New intention');
    await north.tap('Declare 2 intentions');
    await south.tap('Pass');
    await north.sees('North wins');
    await north.audit();
  }),
);

test(
  'phones have the clocks, shared notes and the pause card, and any browser can be the display',
  withPhones(async (app, phones) => {
    const gm = await app.startWith([
      ...playthrough('vis-a-vis').slice(0, -1),
      clock('Alarm', 6),
      clock('Mole', 4, 'hidden'),
      { type: 'add_note', id: 'map', title: 'The map', body: '<b>x</b>', shared: true },
      { type: 'add_note', id: 'plan', title: 'The mole' },
      { type: 'add_boundary', id: 'line', kind: 'line', text: 'Spiders' },
    ]);
    const picture = join(app.home, 'map.png');
    app.desktop.run('convert', '-size', '400x300', 'plasma:', picture);
    await gm.invoke('run_errand', {
      errand: { type: 'add_pictures', note: 'map', paths: [picture] },
    });
    await phones.start(gm);

    assert.deepEqual(await violations(gm), []);
    await gm.click('Show the code', 'North');
    await gm.photograph(picture);
    assert.deepEqual(await violations(gm), []);
    await gm.click('Done');
    const scanned = String(
      app.desktop.run('zbarimg', '--quiet', '--raw', '--nodbus', picture),
    ).trim();
    assert.equal(scanned, await phones.linkOf('North'));

    const north = await phones.open(scanned);
    await north.tap('Clocks');
    await north.sees('0/6 Alarm');
    await north.audit();
    await north.tap('Notes');
    await north.tap('The map');
    await north.sees('<b>x</b>');
    await north.page.waitForFunction(() => document.images[0]?.naturalWidth === 400);
    await north.audit();

    const screen = { width: 1280, height: 720 };
    const television = await phones.open(await phones.linkOf('The browser display'), screen);
    const overlay = await phones.open(
      await phones.linkOf('The browser display', 'Overlay'),
      screen,
    );
    await television.sees('Round 4');
    await television.audit();
    await overlay.sees('Round 4');
    await overlay.page.screenshot({ path: picture, omitBackground: true });
    const alpha = app.desktop.run('convert', picture, '-format', '%[fx:p{2,2}.a]', 'info:');
    assert.equal(String(alpha), '0');

    await north.tap('Pause');
    await gm.sees('The pause card is played');
    for (const page of [north, television]) await page.sees('Spiders');
    await north.audit();
    await gm.click('Resume');
    await television.sees('Round 4');
    for (const { wifi } of [north, television]) {
      const heard = wifi.heard.map(({ text }) => text).join();
      assert.match(heard, /Alarm/);
      assert.doesNotMatch(heard, /\bmole\b/i);
    }
  }),
);
