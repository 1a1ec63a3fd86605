// Tours of a worked example, which stop wherever it reaches a new kind of screen.
import { playthrough } from './harness.js';

/** Runs in the page. Two screens count as the same kind if the same components are on them. */
function shape() {
  const parts = [...document.querySelectorAll('main [class]:not(svg *)')];
  const names = parts.flatMap((part) => [...part.classList]);
  return [...new Set(names.filter((name) => name.startsWith('svelte-')))].sort().join();
}

/** The example's actions up to the one that makes the game, and those after. */
function partsOf(example) {
  const actions = playthrough(example).map((action) => {
    // A window may not choose a cup's faces, so it enters the same result as a real roll.
    const { type, player, gm } = action.move ?? {};
    if (type !== 'roll_faces') return action;
    const highest = [player, gm].map((dice) => Math.max(...dice));
    return { ...action, move: { type: 'roll_real', highest } };
  });
  const begins = actions.findIndex(({ type }) => type.startsWith('new_')) + 1;
  return [actions.slice(0, begins), actions.slice(begins)];
}

const BACK = (gm) => gm.act({ type: 'take_laptop_back' });
const ESCAPE = (gm) => gm.run(() => document.activeElement.blur());
const unfolding = (summary) => [[summary], (gm) => gm.click(summary)];

/** Screens that open off a game's own, by the move that first leads there, if any: their clicks and the way back. */
const SIDE_TRIPS = {
  mirrormatch: {
    'changing a set-up game': unfolding('Change the players, prepare ahead or abandon'),
  },
  'mirrormatch begin': {
    'writing a SECRET': [['Write SECRET · North'], ESCAPE],
    'an idea for a SECRET': [['Write SECRET · North', 'An idea for the SECRET'], ESCAPE],
    'a public idea': [
      ['An idea for the INSTITUTION'],
      (gm) => gm.click('The daily grind').then(() => ESCAPE(gm)),
    ],
  },
  'mirrormatch set_prep': {
    'an idea for a scene': [['Turn up an idea for the first scene'], ESCAPE],
    'an example of framing': unfolding('An example of framing a scene'),
  },
  'mirrormatch frame': {
    'writing prep': [['Write Prep · First scene'], ESCAPE],
    cover: [['Pass to East'], BACK],
    judging: [['Pass to East', 'I am East'], BACK],
    story: [['North’s story'], (gm) => gm.click('Back to the game')],
    'paused while passed': [
      ['Pass to East', 'I am East', 'Pause'],
      (gm) => gm.act({ type: 'take_laptop_back' }, { type: 'resume' }),
    ],
    settings: unfolding('Settings, latecomers and stopping early'),
  },
  'mirrormatch deal': { 'dealing by hand': [['Deal by hand'], (gm) => gm.click('Cancel')] },
  'vis-a-vis size_clock': { modules: [['Modules'], (gm) => gm.click('Modules')] },
  'vis-a-vis begin': {
    amending: [
      ['Goals, resources and extra clocks'],
      (gm) => gm.click('Goals, resources and extra clocks'),
    ],
  },
};

/** Plays the first `count` moves in the running app, since an unrolled cup is never saved. */
async function playTo(app, [setUp, moves], count) {
  const gm = await app.startWith(setUp);
  await gm.click('Open');
  await gm.act(...moves.slice(0, count));
  return gm;
}

export async function tourGame(app, example, visit) {
  const parts = partsOf(example);
  const [, moves] = parts;
  const stopAt = (count, clicks = []) => ({
    async reach(app) {
      const gm = await playTo(app, parts, count);
      for (const click of clicks) await gm.click(click);
      return gm;
    },
    move: moves[count],
  });

  const gm = await playTo(app, parts, 0);
  const display = await app.openDisplay(gm);
  async function takeTrips(trips = {}, count) {
    for (const [name, [clicks, goBack]] of Object.entries(trips)) {
      for (const click of clicks) await gm.click(click);
      await visit(name, gm, stopAt(count, clicks));
      await goBack(gm);
    }
  }
  await visit('setting up', gm, stopAt(0));
  await takeTrips(SIDE_TRIPS[example], 0);
  const seen = new Set();
  const isNew = (kind) => !seen.has(kind) && seen.add(kind);
  for (const [place, action] of moves.entries()) {
    const { type } = action.move ?? action;
    await gm.act(action);
    if (isNew(await gm.run(shape))) await visit(`${place} ${type}`, gm, stopAt(place + 1));
    if (isNew(await display.run(shape))) await visit(`${place} ${type}`, display);
    if (isNew(type)) await takeTrips(SIDE_TRIPS[`${example} ${type}`], place + 1);
  }
}

/** Has a phone fetch its view again. It sends the view's tag only after it has taken that view. */
export async function catchUp(phone) {
  let fetched = false;
  function hasTaken(request) {
    if (!request.url().endsWith('/view')) return false;
    const tagged = 'if-none-match' in request.headers();
    fetched ||= !tagged;
    return fetched && tagged;
  }
  await Promise.all([
    phone.driver.playwright.waitForRequest(hasTaken),
    phone.run(() => dispatchEvent(new Event('online'))),
  ]);
}

/** The phones of the example's first two players. With `everyMove`, it stops at known screens too. */
export async function tourSeats(app, example, visit, everyMove = false) {
  const parts = partsOf(example);
  const [setUp, moves] = parts;
  const players = setUp.filter(({ type }) => type === 'add_player').slice(0, 2);
  const gm = await playTo(app, parts, 0);
  const phones = [];
  for (const { id } of players) phones.push([id, await app.openPhone(id)]);
  const seen = new Set();
  for (const [place, action] of moves.entries()) {
    await gm.act(action);
    for (const [player, phone] of phones) {
      await catchUp(phone);
      const now = await phone.run(shape);
      if (seen.has(now) && !everyMove) continue;
      seen.add(now);
      const reach = async (app) => (await playTo(app, parts, place + 1)) && app.openPhone(player);
      await visit(`${place} ${player}`, phone, { reach, move: moves[place + 1] });
    }
  }
}
