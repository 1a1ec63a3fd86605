// A tour of what a phone shows outside any game: joining, dice, clocks and notes.
import assert from 'node:assert/strict';
import { change, tracker } from './evening.js';
import { clock, players } from './harness.js';
import { sharePicture } from './png.js';
import { until } from './until.js';

/** Asks to join under each name, at the joining address that is in `text`. Null is a television. */
export async function askToJoin(text, ...names) {
  const [, host, code] = /(127\.0\.0\.1:\d+)\/(\w{5})/.exec(text);
  for (const name of names) {
    const body = JSON.stringify(name ? { type: 'player', name } : { type: 'display' });
    assert.ok((await fetch(`http://${host}/join/${code}`, { method: 'POST', body })).ok);
  }
}

/** Waits until the requests to join have stood still for long enough to be answered. */
export const whenSteady = (gm) =>
  until(async () => {
    const moving = () =>
      !!document.querySelector('[aria-label="Waiting to join"] [aria-disabled=true]');
    assert.ok(!(await gm.run(moving)));
  });

export const OWN_THINGS = [
  ...players('North', 'East'),
  clock('Alarm', 6),
  clock('Debt to the Salt Company', 8),
  tracker('track', 'Stress 3/9'),
  tracker('counter', 'Coin 14'),
  change(['Stress', 'Coin', 'Debt to the Salt Company'], { owner: 'north' }),
  { type: 'share_saved_roll', id: 'highest-d6', shared: true },
  { type: 'add_note', id: 'letter', title: 'A letter', body: 'Meet me. %%He is lying.%%' },
];

async function atTheCode(app, path = (url) => url) {
  await app.startWith(OWN_THINGS);
  return app.openLink(path(await app.invite()));
}

async function seated(app) {
  const gm = await app.startWith(OWN_THINGS);
  await sharePicture(app, gm, 'Map', 640, 480);
  const phone = await app.openPhone('north');
  await gm.act({ type: 'send_note', id: 'letter', to: 'north' });
  await phone.sees('For you alone');
  return phone;
}

const refuse = (_, app) => app.ask('ask_phones', { request: { type: 'refuse', request: 1 } });
const sees = (words) => (phone) => phone.sees(words);

/** Where each screen is reached from, and then how. A string is a control to tap. */
const SCREENS = {
  'a wrong code': [(app) => atTheCode(app, (url) => `${url}A`), sees('does not open')],
  'the names': [atTheCode, sees('Who are you')],
  waiting: [atTheCode, 'North', sees('your word')],
  refused: [atTheCode, 'North', sees('your word'), refuse, sees('did not let you in')],
  dice: [seated, 'Dice', 'd6', 'Roll', sees('North')],
  'a shared roll': [seated, 'Dice', 'Highest d6', 'Roll with 3'],
  'own clocks': [seated, 'Clocks'],
  'a sent note': [seated, 'Notes', 'A letter', sees('Meet me')],
  'a picture': [seated, 'Notes', 'Map', 'Enlarge A picture', 'Zoom in'],
};

export async function tourJoining(app, visit) {
  for (const [name, [start, ...steps]] of Object.entries(SCREENS)) {
    const reach = async (app) => {
      const phone = await start(app);
      for (const step of steps)
        await (typeof step === 'string' ? phone.click(step) : step(phone, app));
      return phone;
    };
    await app.reinstall();
    await visit(name, await reach(app), {
      reach,
      move: { type: 'tick_clock', id: 'Alarm', by: 1 },
    });
  }
}
