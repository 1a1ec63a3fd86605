// The whole table joins by one code, and plays from its phones.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { clock, inBothEngines, players, upTo } from './support/harness.js';
import { atRest } from './support/rest.js';
import { PAUSE } from './support/pace.js';
import { KEY } from './support/page.js';
import { withPhones } from './support/phones.js';
import { sharePicture } from './support/png.js';
import { Screen } from './support/sweep.js';
import { tourSeats } from './support/tourGames.js';
import { askToJoin, OWN_THINGS, whenSteady } from './support/tourJoining.js';
import { until } from './support/until.js';

const test = inBothEngines();

const wordOn = async (phone) => (await phone.page.locator('.word').textContent()).trim();

test.onDesktop(
  'five phones and a television join by the projected code, and play',
  withPhones(async (app, phones) => {
    const gm = await app.startWith([...OWN_THINGS, ...players('South', 'West')]);
    const display = await app.openDisplay(gm);
    // Loopback is never chosen unasked, so it is made the address that was used last.
    await phones.start(gm);
    for (const click of ['Switch off', 'Dashboard']) await gm.click(click);

    let presses = 0;
    const press = (...control) => (presses++, gm.click(...control));
    await press('Invite phones');
    await display.sees('Join the table');
    const picture = join(app.home, 'projector.png');
    await display.photograph(picture);
    const url = String(app.desktop.run('zbarimg', '--quiet', '--raw', '--nodbus', picture)).trim();
    await display.sees(url.replace('http://', ''));

    const letIn = async (name, phone, press) => {
      const row = `${name}, ${await wordOn(phone)}`;
      await gm.find('Let in', row);
      await whenSteady(gm);
      await press('Let in', row);
      // The rows below move up when this one goes.
      await gm.reads((row) => !document.querySelector(`[aria-label="${row}"]`), true, row);
    };
    const seats = {};
    for (const name of ['North', 'East', 'South', 'West', 'Wren']) {
      const phone = (seats[name] = await phones.open(url));
      await (name === 'Wren' ? phone.enter('A new name', name) : phone.tap(name));
    }
    await gm.sees('5 waiting');
    for (const [name, phone] of Object.entries(seats)) await letIn(name, phone, press);
    for (const [name, phone] of Object.entries(seats)) await phone.sees(`${name} Harbour City`);
    assert.equal(presses, 6);

    const television = await phones.open(url.toLowerCase(), { width: 1280, height: 720 });
    await television.tap('Use this screen as the display');
    await letIn('A television', television, (...control) => gm.click(...control));
    await television.sees('Scan the code');

    const [refused, waiting] = [await phones.open(url), await phones.open(url)];
    await refused.tap('North');
    await waiting.enter('A new name', 'Late');
    await gm.sees('2 waiting');
    await gm.sees('This seat is taken');
    await gm.click('Refuse', `North, ${await wordOn(refused)}`);
    await refused.sees('did not let you in');
    const word = await wordOn(waiting);
    await waiting.page.reload();
    assert.equal(await wordOn(waiting), word);
    await gm.click('Close joining');
    await waiting.sees('does not open this table');
    for (const { wifi } of [refused, waiting]) {
      const heard = wifi.heard.filter(({ path }) => !path.startsWith('/assets/'));
      const text = heard.map(({ text }) => text).join();
      assert.match(text, /"names":\["North","East","South","West","Wren"\]/);
      assert.doesNotMatch(text, /Harbour|Alarm|Stress|letter|"view"|"link"|"north"/);
    }

    const { North: north, East: east, Wren: wren } = seats;
    await north.tap('Clocks');
    await north.tap('Advance Debt to the Salt Company');
    for (const screen of [display, television]) await screen.sees('1/8');
    await wren.tap('Dice');
    await wren.enter('What to roll', '2d6 sneak');
    await gm.sees('Wren rolls 2d6 (sneak)');
    await television.sees('sneak');
    await television.audit();

    // A phone that scans the old code again is offered its seat.
    await east.page.goto(new URL(new URL(url).pathname, east.page.url()).href);
    await east.control('Carry on as East').tap();
    await east.sees('You are seated');
  }),
);

test.inChromium('a request that has just come under the pointer is not let in', async (app) => {
  const gm = await app.startWith(players('North', 'East'));
  const address = await app.invite();
  await gm.sees('Nobody is waiting');
  await askToJoin(address, 'North', 'East');
  await gm.sees('2 waiting');
  await whenSteady(gm);
  await gm.clickTwice('Let in', null, 300);
  await gm.sees('1 waiting');

  await gm.driver.playwright.clock.install();
  await gm.driver.playwright.clock.pauseAt(Date.now() + 60_000);
  await askToJoin(address, 'Pest');
  await gm.sees('2 waiting');
  await gm.run(() => document.querySelector('[aria-label^="Pest"] button').click());
  assert.equal(app.requests.filter(({ request }) => request?.type === 'admit').length, 1);
});

test.inChromium('a waiting phone goes back at once, and can ask as someone else', async (app) => {
  const gm = await app.startWith(players('North', 'East'));
  const phone = await app.openLink(await app.invite());
  await phone.click('North');
  await gm.sees('1 waiting');
  // With its clock stopped, the page cannot get there by asking for news again.
  const screen = await Screen.freeze(app, phone);
  await screen.wait(PAUSE);
  await phone.click('Go back');
  await phone.sees('Who are you');
  await gm.sees('Nobody is waiting');

  await screen.thaw();
  await phone.click('East');
  await gm.sees('1 waiting');
  await whenSteady(gm);
  await gm.click('Let in');
  await phone.sees('East Harbour City');
});

test.inChromium('a phone that goes back with no wifi withdraws once it has some', async (app) => {
  const gm = await app.startWith(players('North'));
  const phone = await app.openLink(await app.invite());
  const network = phone.driver.playwright.context();
  await phone.click('North');
  await gm.sees('1 waiting');
  await phone.sees('your word');
  await network.setOffline(true);
  await phone.click('Go back');
  await phone.sees('Join the table');
  await network.setOffline(false);
  await gm.sees('Nobody is waiting');
});

test.inChromium('a request moves nothing on the page under it', async (app) => {
  const gm = await app.startWith([...players('North'), clock('Alarm', 4)]);
  const place = () =>
    gm.run(() => document.querySelector('main [aria-valuemax]').getBoundingClientRect().y);
  async function askAndRefuse() {
    await gm.run(atRest);
    const before = await place();
    await askToJoin(address, 'North');
    await gm.sees('1 waiting');
    assert.ok(Math.abs((await place()) - before) < 1);
    await gm.click('Refuse');
    await gm.lacks(/1 waiting/);
    assert.ok(Math.abs((await place()) - before) < 1);
  }
  const address = await app.invite();
  await gm.sees('The display shows the code');
  await askAndRefuse();
  await gm.act({ type: 'show', what: { type: 'clocks' } });
  await gm.lacks(/shows the code/);
  await askAndRefuse();
});

test.inChromium('with no display, the GM’s screen shows the code and nothing else', async (app) => {
  const gm = await app.startWith([...players('North'), clock('Mole', 4, 'hidden')]);
  await app.linkOf('north');
  await gm.click('Invite phones');
  await gm.sees('Scan the code and tap your name');
  await gm.press(KEY.enter);
  const behind = () =>
    gm.driver.playwright.screenshot({ clip: { x: 0, y: 0, width: 1280, height: 120 } });
  await gm.run(atRest);
  const before = await behind();
  await gm.act({ type: 'rename_campaign', title: 'The traitor’s harbour' });
  assert.ok(before.equals(await behind()));
  await gm.sees('Scan the code and tap your name');
});

test.inChromium('a phone rolls, ticks, zooms, and reads what was sent to it alone', async (app) => {
  const gm = await app.startWith(OWN_THINGS);
  await sharePicture(app, gm, 'Map', 640, 480);
  await gm.act({ type: 'edit_note', id: 'Map', shared: false });
  const [north, east] = [await app.openPhone('north'), await app.openPhone('east')];

  for (const tap of ['Dice', 'd6', 'd6', 'coin']) await north.click(tap);
  await north.clickTwice('Roll');
  await east.sees('2d6 + coin');
  await east.click('Put the roll away');
  assert.doesNotMatch(await east.html(), /A new roll/);
  assert.equal(app.requests.filter((sent) => sent.do?.type === 'roll_dice').length, 1);
  await north.enter('What to roll', '4d6 higest');
  await north.isRefused('invalid');
  await north.sees('higest');
  for (const tap of ['Highest d6', 'Roll with 3']) await north.click(tap);
  await gm.sees('North rolls 3d6');

  for (const phone of [north, east]) await phone.click('Clocks');
  await north.click('Wind back Coin');
  await east.sees('13 Coin');
  const ticks = () => document.querySelectorAll('[aria-label^=Advance]').length;
  await north.reads(ticks, 3);
  await east.reads(ticks, 0);

  for (const click of ['Prep', 'Map', 'Send to one player']) await gm.click(click);
  await gm.click('Send', 'North');
  await north.click('For you alone: the GM has sent you something.');
  await north.click('Enlarge A picture');
  const width = () => document.querySelector('dialog img').getBoundingClientRect().width;
  await north.click('Zoom in');
  await until(async () => assert.ok((await north.run(width)) > 600));
  await gm.click('Take back', 'North');
  await north.sees('The GM has shared nothing yet');
  await north.reads(() => document.images.length, 0);

  for (const click of ['Close', 'Phones: on']) await gm.click(click);
  await gm.click('Message…', 'East');
  await gm.enter('A message', 'The clerk is lying');
  await east.click('For you alone: the GM has sent you something.');
  await east.sees('The clerk is lying');
  assert.doesNotMatch(await north.html(), /clerk|Message/);
});

/** What a move can be about. All of it that a page has must be in sight with the main button. */
const DECIDED = [
  'button.main',
  'button.chip',
  '.intention[data-drop]',
  '[aria-label="Left to place"]',
  '[aria-label="The attack"] li',
  '.stakes',
  '[aria-label="Player die"] button',
  '[aria-label="GM die"] button',
];

/** Runs in the page. It is null unless it is this player's move. */
function outOfSight(selectors) {
  if (!document.title.startsWith('Your move')) return null;
  const isSeen = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return part.parentElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const parts = [...document.querySelectorAll(`main .page:not([hidden]) :is(${selectors})`)];
  return parts.filter((part) => !isSeen(part)).map((part) => part.ariaLabel ?? part.textContent);
}

for (const example of ['mirrormatch', 'flip', 'vis-a-vis'])
  test.inChromium(
    `a move and its button are on a small phone together: ${example}`,
    async (app) => {
      const found = [];
      await tourSeats(
        app,
        example,
        async (screen, phone) => {
          await phone.run(atRest);
          const hidden = await phone.run(outOfSight, DECIDED);
          if (hidden) found.push([screen, hidden]);
        },
        example !== 'mirrormatch',
      );
      assert.ok(found.length >= 3);
      assert.deepEqual(
        found.filter(([, hidden]) => hidden.length > 0),
        [],
      );
    },
  );

test.inChromium('a phone says when it is that player’s move', async (app) => {
  const gm = await app.startWith(upTo('vis-a-vis', 'activate'));
  const [north, south] = [await app.openPhone('north'), await app.openPhone('south')];
  const says = (phone) =>
    phone.run(() => [document.title, document.querySelector('header').innerText].join());
  await until(async () => assert.match(await says(north), /^Your move.*Your move/s));
  assert.doesNotMatch(await says(south), /Your move/);
  await south.click('Dice');
  const { game } = upTo('vis-a-vis', 'activate').at(-1);
  await gm.act({ type: 'vis_a_vis', game, move: { type: 'pass' } });
  await south.sees('Your move');
  await south.sees('Round');
  await until(async () => assert.doesNotMatch(await says(north), /Your move/));
});
