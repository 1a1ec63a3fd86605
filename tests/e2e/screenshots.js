// Retakes the pictures in docs/ from the real app. Run it with `cargo xtask screenshots`.
import { join } from 'node:path';
import { App } from './support/app.js';
import { ROOT } from './support/paths.js';
import { Desktop } from './support/desktop.js';
import { KEY } from './support/page.js';
import { Phones } from './support/phones.js';
import { askToJoin } from './support/tourJoining.js';
import { until } from './support/until.js';

const picture = (name) => join(ROOT, 'docs/pictures', `${name}.png`);
const MORE_CLOCKS = [
  'Bailiffs on the road 3/6',
  'The inquest 7/12',
  'Lamp oil 5/6',
  'Fever in the huts 1/8',
  'The magistrate’s patience 4/4',
  'Dawn 2/10',
  'The widow talks 2/4',
  'Rumour reaches the city 3/8',
  'The last boat 1/6',
];

const desktop = new Desktop();
await desktop.start();
const [app, phones] = [new App(desktop), new Phones()];
try {
  const gm = await app.start();
  await gm.click('Try the sample');
  const display = await app.openDisplay(gm);
  const take = async (name, ...clicks) => {
    // A note's controls are replaced when it is redrawn, so a click can miss.
    for (const click of clicks) await until(() => gm.click(click));
    await gm.mouse({ type: 'pointerMove', x: 600, y: 2 });
    await gm.photograph(picture(name));
  };
  const takeBoth = async (name) => {
    const halves = ['laptop', 'projector'].map((half) => join(app.home, `${half}.png`));
    await gm.mouse({ type: 'pointerMove', x: 600, y: 2 });
    await gm.photograph(halves[0]);
    await display.photograph(halves[1]);
    const sideBySide = ['-resize', 'x600', '-bordercolor', 'none', '-border', 8, '+append'];
    desktop.run('convert', ...halves, ...sideBySide, picture(name));
  };
  await take('dashboard', 'Put this away');
  await take('mirrormatch', 'MirrorMatch', 'Show this game');
  await phones.start(gm);
  await gm.click('Invite phones');
  await gm.sees('Nobody is waiting');
  await askToJoin(await gm.text(), 'North', 'Wren');
  await gm.sees('2 waiting');
  await takeBoth('joining');
  await gm.click('Close joining');
  const { East: phone } = await phones.join('East');
  await phone.tap('d8', 'Player die');
  await phone.page.screenshot({ path: picture('phone') });
  await gm.click('Switch off');
  await take('flip', 'Flip', 'Show this game');
  for (const click of ['Vis-a-Vis', 'Show this game']) await gm.click(click);
  for (const keys of ['rr', `53${KEY.enter}`, '1']) await gm.press(keys);
  await take('vis-a-vis');
  await display.photograph(picture('display'));
  for (const click of ['Prep', 'Pay day at the weigh-house', 'Start the scene'])
    await gm.click(click);
  await take(
    'prep',
    'The Salt Company',
    'Put away the display panel and clocks',
    'Show the table: The ledger pays for stone that was never shipped',
    'Make a clock of Break the union',
    'Advance Break the union',
    'The rakers',
    'The Salt Company',
  );
  await gm.click('Hide The ledger pays for stone that was never shipped');
  await gm.act({
    type: 'roll_dice',
    roll: 'highest-d6',
    line: 'slip past',
    who: 'east',
    faces: [5, 2],
  });
  await take('scene', 'Dashboard', 'What the surveyor found');
  // The two halves are photographed in turn, so their page is held.
  await gm.act({ type: 'clear_tray' }, { type: 'frame', framing: { clock_page: 0 } });
  await takeBoth('table');
  await gm.act(...MORE_CLOCKS.map((line) => ({ type: 'jot_clock', id: line, line })));
  await gm.act(
    { type: 'show', what: { type: 'clocks' } },
    { type: 'tick_clock', id: 'tide', by: 2 },
  );
  await display.photograph(picture('clocks'));
} finally {
  await phones.stop();
  await app.kill();
  await desktop.stop();
}
