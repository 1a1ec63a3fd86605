// Retakes the pictures in docs/ from the real app. Run it with `cargo xtask screenshots`.
import { join } from 'node:path';
import { App, ROOT } from './support/app.js';
import { Desktop } from './support/desktop.js';
import { clock, upTo } from './support/harness.js';

const ticked = (name, filled, segments, visibility) => [
  clock(name, segments, visibility),
  { type: 'tick_clock', id: name, by: filled },
];
const CLOCKS = [
  ...ticked('The audit closes in', 5, 8),
  ...ticked('Dock strike', 2, 6),
  ...ticked('Something stirs', 3, 4, 'masked'),
  ...ticked('The mole acts', 1, 6, 'hidden'),
];
const picture = (name) => join(ROOT, 'docs/pictures', `${name}.png`);

const PREP = [
  { type: 'add_scene', id: 'reef', title: 'The reef at low water' },
  { type: 'add_scene', id: 'inn', title: 'Back at the inn' },
  {
    type: 'add_note',
    id: 'tide',
    title: 'Tide table',
    body: 'Low water at **four**.\n\n- The causeway is dry for an hour\n- No boats after dark',
  },
  {
    type: 'add_note',
    id: 'plan',
    title: 'The keeper lies',
    body: 'He saw the wreck, and *lit the lamp late*.',
  },
  { type: 'add_card', id: 'fog', high: 'FOG/clear', label: 'The weather' },
  { type: 'mark_card', id: 'fog', die: 'd8' },
  { type: 'add_to_scene', id: 'reef', part: { thing: { note: 'tide' }, reveal: 'shown' } },
  { type: 'add_to_scene', id: 'reef', part: { thing: { note: 'plan' }, reveal: 'hidden' } },
  { type: 'add_to_scene', id: 'reef', part: { thing: { card: 'fog' }, reveal: 'shown' } },
  { type: 'start_scene', id: 'reef' },
];

const SCENES = {
  prep: PREP,
  flip: upTo('flip', 'reflip', 3),
  mirrormatch: upTo('mirrormatch', 'finish', 6),
  'vis-a-vis': upTo('vis-a-vis', 'group', 9),
};

const desktop = new Desktop();
try {
  await desktop.start();
  for (const [name, actions] of Object.entries(SCENES)) {
    const app = new App(desktop);
    try {
      const gm = await app.startWith([...CLOCKS, ...actions]);
      const display = await app.openDisplay(gm);
      await gm.click(name === 'prep' ? 'The reef at low water' : 'Continue');
      await gm.mouse({ type: 'pointerMove', x: 600, y: 5 });
      await gm.photograph(picture(name));
      if (name === 'vis-a-vis') await display.photograph(picture('display'));
    } finally {
      await app.kill();
    }
  }
} finally {
  await desktop.stop();
}
