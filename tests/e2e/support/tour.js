// Every screen of the app, one after another.
import { truncateSync } from 'node:fs';
import { clock, playthrough } from './harness.js';
import { KEY } from './page.js';

/** `visit` is given a name, and the window that shows that screen. */
export async function tourDesk(app, visit) {
  const gm = await app.start();
  const see = async (name, ...clicks) => {
    for (const click of clicks) await gm.click(click);
    await visit(name, gm);
  };
  const dialog = async (name, open) => {
    await open();
    await see(name);
    await gm.click('Close');
  };
  await see('first run');
  await see('dashboard', 'Try the sample');
  await gm.press(KEY.escape);
  await see('covered');
  await gm.press('u');
  await see('clocks', 'Clocks', 'More');
  await see('cards', 'Cards', 'Edit');
  await see('scene', 'Prep', 'Pay day at the weigh-house');
  await see('note', 'Start here');
  await see('writing a note', 'Write');
  for (const page of ['Journal', 'Players', 'Files']) await see(page, page);
  await gm.click('A list of clocks');
  await gm.press('Alarm 6');
  await dialog('import', () => gm.click('Preview'));
  await see('print', 'Print', 'Flip rules');
  for (const game of ['MirrorMatch', 'Flip', 'Vis-a-Vis']) {
    await see(game, game);
    await see(`new ${game}`, `All ${game} games`);
  }
  await dialog('palette', () => gm.click('Search'));
  await dialog('showing', () => gm.press('v'));
  await dialog('tray', () => gm.press('d', '2d6 + coin', KEY.enter));
  await gm.chord(KEY.control, 'z');
  await dialog('undo', () => gm.sees('taken back'));
  await dialog('settings', () => gm.click('Settings'));
  await dialog('shortcuts', () => gm.click('Shortcuts'));
  await see('paused', 'Dashboard', 'Pause card');
  await see('table mode', 'Resume', 'Table mode');
  await see('library', 'Leave table mode', 'Leave it', 'All campaigns');
  await dialog('about', () => gm.click('About'));
}

export async function tourMishaps(app, visit) {
  let gm = await app.startWith([clock('Alarm', 6)]);
  await gm.click('Advance Alarm');
  await gm.showsClocks('Alarm 1/6');
  truncateSync(app.file, 9000);
  await gm.click('Advance Alarm');
  await gm.sees('Nothing more is being saved');
  await visit('not saved', gm);
  await app.kill();
  gm = await app.start(app.file);
  await gm.sees('Its backups');
  await visit('not opened', gm);
}

export async function tourDisplay(app, visit) {
  const gm = await app.start();
  await gm.click('Try the sample');
  const display = await app.openDisplay(gm);
  const show = (what) => ({ type: 'show', what });
  for (const [name, action] of Object.entries({
    clocks: show({ type: 'clocks' }),
    spotlight: show({ type: 'clock', id: 'tide' }),
    scene: { type: 'start_scene', id: 'payday' },
    card: show({ type: 'card', id: 'fog' }),
    title: show({ type: 'title', text: 'Part two: the inquest' }),
    boundaries: show({ type: 'boundaries' }),
    roll: { type: 'roll_tray', line: '3d6' },
    blackout: { type: 'blackout', on: true },
    pause: { type: 'pause' },
  })) {
    await gm.act(action);
    await visit(name, display);
  }
}

/** A worked example, seen on the desk and the display whenever it reaches a new kind of step. */
export async function tourGame(app, example, visit) {
  const actions = playthrough(example);
  const begins = actions.findIndex(({ type }) => type.startsWith('new_')) + 1;
  const gm = await app.startWith(actions.slice(0, begins));
  const display = await app.openDisplay(gm);
  await gm.click('Open');
  await visit('setting up', gm);
  const seen = new Set();
  // Two screens count as the same kind if the same components are on them.
  const shape = () => {
    const parts = [...document.querySelectorAll('main [class]:not(svg *)')];
    const names = parts.flatMap((part) => [...part.classList]);
    return [...new Set(names.filter((name) => name.startsWith('svelte-')))].sort().join();
  };
  for (const [place, action] of actions.slice(begins).entries()) {
    // A window may not choose a cup's faces, so it enters the same result as a real roll.
    const { type, player, gm: against } = action.move ?? {};
    const highest = type === 'roll_faces' && [player, against].map((dice) => Math.max(...dice));
    await gm.act(highest ? { ...action, move: { type: 'roll_real', highest } } : action);
    for (const page of [gm, display]) {
      const now = await page.run(shape);
      if (!seen.has(now)) await visit(`${place} ${type}`, page, page === display);
      seen.add(now);
    }
    if (type === 'frame' && !seen.has('passed')) {
      seen.add('passed');
      await gm.click('Pass to East');
      await visit('cover', gm);
      await gm.click('I am East');
      await visit('judging', gm);
      await gm.act({ type: 'take_laptop_back' });
      await gm.click('North’s story');
      await visit('story', gm);
      await gm.click('Back to the game');
    }
  }
}
