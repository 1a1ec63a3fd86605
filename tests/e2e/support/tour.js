// Every screen of the app. A screen that is listed here is checked by axe and by the sweeps.
//
// A tour calls `visit(name, page, stop)` on each screen. `stop.reach(app)` gets to the same screen
// in a new installation, and `stop.move` is an action that another device could send there.
import { truncateSync } from 'node:fs';
import { change, tracker } from './evening.js';
import { clock } from './harness.js';
import { note, WEIGH_HOUSE } from './notes.js';
import { KEY } from './page.js';
import { sharePicture } from './png.js';
import { sample } from './sweep.js';
import { tourGame, tourSeats } from './tourGames.js';
import { askToJoin, tourJoining, whenSteady } from './tourJoining.js';
import { until } from './until.js';

const press =
  (...keys) =>
  (gm) =>
    gm.press(...keys);
const chord = (key) => (gm) => gm.chord(KEY.control, key);
const sees = (words) => (gm) => gm.sees(words);
const onLoopback = (gm) => until(() => gm.select('Address', /^127\.0\.0\.1 /));
const useSecondFolder = (gm, app) =>
  gm.invoke('run_errand', { errand: { type: 'set_second_folder', path: app.home } });
const phonesOn = (gm) =>
  gm.invoke('ask_phones', { request: { type: 'switch_on', address: '127.0.0.1' } });
const invite = ['Phones', onLoopback, 'Invite phones', sees('Nobody is waiting')];
const crowd = async (gm) => {
  await askToJoin(await gm.text(), 'North', 'Bartholomew Featherstonehaugh the Younger', null);
  await gm.sees('3 waiting');
};
const roll = [press('d'), press('2d6 + coin', KEY.enter)];
const NOTES = [
  clock('Alarm', 4),
  ...note('Quill', 'Tour', 'He runs the [[Weigh-house]].', true),
  ...note('Weigh-house', 'Tour', WEIGH_HOUSE, true),
];
const CLUE = {
  type: 'reveal_clue',
  id: 'scale',
  note: 'Weigh-house',
  text: 'The scale is two pounds light.',
};
const fullNote = [(gm) => gm.act(...NOTES, CLUE), 'Prep', 'Weigh-house', sees('Linked from')];
async function showMap(gm, app) {
  await sharePicture(app, gm, 'Map', 64, 48);
  await gm.act({ type: 'show', what: { type: 'note', id: 'Map' } });
}
const grouped = (gm) =>
  gm.act(
    tracker('counter', 'Favours 2'),
    tracker('track', 'Stress 3/9'),
    ...['One', 'Two', 'Three'].map((name) => clock(name, 4, 'hidden')),
    change(['tide', 'Stress', 'One'], { group: 'Tour' }),
  );
/** Its games are over at once, so its odds are quick to come. */
const SHORT_DUEL = { title: 'Short', pool_limit: 1, lone_clocks: [1], shared_clock: 1 };

/** How each screen is reached from the sample's dashboard. A string is a control to click. */
const DESK = {
  dashboard: [],
  'a new clock': ['New clock', press('Spy 8 hidden'), sees('Only you will see it')],
  covered: [press(KEY.escape)],
  clocks: [grouped, 'Clocks', 'Edit The spring tide', 'More'],
  'several clocks': [grouped, 'Clocks', 'Select all of Tour'],
  'a track’s settings': [grouped, 'Edit Stress'],
  'a faction turn': [grouped, 'Roll their turn: Tour', sees('The table sees')],
  'a running scene': [grouped, 'Start the scene', sees('Scene 1 of')],
  cards: ['Cards', 'Edit'],
  scene: ['Prep', 'Pay day at the weigh-house'],
  note: [...fullNote, 'Roll d4 for me alone', 'Find in this note', press('the'), sees('1 of')],
  'a revealed clue': [...fullNote, 'Show the table: The ledger is under the bell.'],
  'a note as the table would see it': [...fullNote, 'See as the table would'],
  'moving a note': [...fullNote, 'Move from Tour'],
  'renaming a folder': [...fullNote, 'Rename Tour'],
  'a link to no note': [
    (gm) => gm.act(...note('Rumours', 'Tour', 'Ask at [[The Drowned Bell]].')),
    ...['Prep', 'Rumours', 'The Drowned Bell', sees('No note has that title')],
  ],
  'writing a note': ['Prep', 'Start here', 'Write', 'Find and replace'],
  'unsaved text': [
    'Prep',
    'New note',
    press('Tide tables'),
    'Players',
    sees('Not saved: New note'),
  ],
  journal: ['Journal'],
  'editing the journal': [
    (gm) => gm.act({ type: 'add_line', id: 'rain', text: 'Rain', public: true }),
    'Journal',
    'Edit Rain',
  ],
  players: ['Players'],
  files: ['Files'],
  'a recap': ['Files', 'Write a recap…', sees('Untick a line')],
  'a second folder': [useSecondFolder, 'Files', sees('They also go to')],
  import: ['Files', 'A list of clocks', press('Alarm 6'), 'Preview', sees('0 of 6')],
  'exporting notes': ['Prep', 'Export notes…', sees('secret passages')],
  print: ['Print', 'Flip rules'],
  phones: ['Phones', onLoopback],
  'phones on': ['Phones', onLoopback, 'Switch on'],
  'a phone’s code': ['Phones', onLoopback, 'Switch on', 'Show the code'],
  'the joining code': invite,
  'waiting to join': [...invite, 'Close', crowd, whenSteady],
  'a message for one player': [
    ...[...invite, 'Close', crowd, whenSteady, 'Let in'],
    ...['Close joining', 'Message…', (gm) => gm.enter('A message', 'Run'), sees('Take back')],
  ],
  'sending a note': [phonesOn, 'Prep', 'Start here', 'Send to one player', 'Send'],
  'sharing a roll': [phonesOn, press('d'), 'Highest d6', 'Players can roll this'],
  ...Object.fromEntries(
    ['MirrorMatch', 'Flip', 'Vis-a-Vis'].flatMap((game) => [
      [game, [game]],
      [`new ${game}`, [game, `All ${game} games`]],
    ]),
  ),
  'the library of presets': ['Vis-a-Vis', 'All Vis-a-Vis games', 'Your library of presets'],
  'the workshop': [
    (gm) => gm.act({ type: 'add_preset', id: 'short', design: SHORT_DUEL }),
    ...['Vis-a-Vis', 'All Vis-a-Vis games', 'Short', 'Edit in the workshop'],
    sees('Lopsided'),
  ],
  'editing a sheet': ['Flip', 'Edit'],
  rules: ['Flip', 'Rules'],
  teaching: ['Flip', 'Teach the table', sees('1 of 6')],
  palette: ['Search'],
  'a search': ['Search', press('ti'), sees('Advance')],
  showing: [press('v')],
  tray: roll,
  'a saved roll': [press('d'), 'Highest d6', 'Roll with 3', 'Odds', 'Use real dice', press('62')],
  'editing a saved roll': [press('d'), 'Highest d6', 'Make my own from this', sees('Add a band')],
  undo: [...roll, 'Close', chord('z'), sees('taken back')],
  settings: ['Settings'],
  shortcuts: ['Shortcuts'],
  'a picture on the display': [showMap],
  'the large preview': [showMap, 'Enlarge the preview', 'Zoom in', 'Point'],
  'a picture in table mode': [showMap, 'Table mode'],
  paused: ['Pause card'],
  'table mode': ['Table mode'],
  'leaving table mode': ['Table mode', 'Leave table mode'],
  library: ['All campaigns', 'Duplicate', 'Delete'],
  renaming: ['All campaigns', 'Rename'],
  erasing: ['All campaigns', 'Delete', 'Erase for good'],
  about: ['All campaigns', 'About'],
};

/** `pick` chooses among the screens that follow the first run. */
export async function tourDesk(app, visit, pick = (screens) => screens) {
  const firstRun = (app) => app.start();
  const wanted = new RegExp(process.env.OBVERSE_SCREENS ?? '');
  if (wanted.test('first run')) await visit('first run', await firstRun(app), { reach: firstRun });
  for (const [name, steps] of pick(Object.entries(DESK).filter(([name]) => wanted.test(name)))) {
    const reach = async (app) => {
      const gm = await app.start();
      await gm.click('Try the sample');
      await gm.sees('Previously');
      for (const step of steps) await (typeof step === 'string' ? gm.click(step) : step(gm, app));
      return gm;
    };
    const inLibrary = steps[0] === 'All campaigns';
    const move = inLibrary ? undefined : { type: 'tick_clock', id: 'tide', by: 1 };
    await app.reinstall();
    await visit(name, await reach(app), { reach, move });
  }
}

/** Each of the desk's screens starts the app afresh, so a quick run takes a sample. */
export const someOfDesk = (count) => (app, visit) =>
  tourDesk(app, visit, (screens) => sample(screens, count));

async function failToSave(app) {
  const gm = await app.startWith([clock('Alarm', 6)]);
  await gm.click('Advance Alarm');
  await gm.showsClocks('Alarm 1/6');
  truncateSync(app.file, 9000);
  await gm.click('Advance Alarm');
  await gm.sees('Nothing more is being saved');
  return gm;
}

async function failToOpen(app) {
  await failToSave(app);
  await app.kill();
  const gm = await app.start(app.file);
  await gm.sees('Its backups');
  return gm;
}

async function recover(app) {
  const gm = await failToOpen(app);
  await gm.click('Restore as a copy');
  await gm.sees('comes from a backup');
  return gm;
}

export async function tourMishaps(app, visit) {
  await visit('not saved', await failToSave(app), { reach: failToSave });
  await app.reinstall();
  await visit('not opened', await failToOpen(app), { reach: failToOpen });
  await app.reinstall();
  await visit('recovered', await recover(app), { reach: recover });
}

/** The display has no controls, so these screens have no `stop`. */
export async function tourDisplay(app, visit) {
  const gm = await app.start();
  await gm.click('Try the sample');
  const display = await app.openDisplay(gm);
  await gm.act(...NOTES);
  await sharePicture(app, gm, 'Map', 64, 48);
  const show = (what) => ({ type: 'show', what });
  for (const [name, action] of Object.entries({
    clocks: show({ type: 'clocks' }),
    spotlight: show({ type: 'clock', id: 'tide' }),
    scene: { type: 'start_scene', id: 'payday' },
    card: show({ type: 'card', id: 'fog' }),
    note: show({ type: 'note', id: 'Weigh-house' }),
    picture: show({ type: 'note', id: 'Map' }),
    'a mark': { type: 'frame', framing: { zoom: 200, pointer: { x: 500, y: 500 } } },
    'a new clue': CLUE,
    clues: show({ type: 'clues' }),
    title: show({ type: 'title', text: 'Part two: the inquest' }),
    boundaries: show({ type: 'boundaries' }),
    lesson: show({ type: 'lesson', game: 'mirror_match', page: 2 }),
    'a lesson’s sheet': show({ type: 'lesson', game: 'flip', page: 4 }),
    'a lesson’s dice': show({ type: 'lesson', game: 'vis_a_vis', page: 3 }),
    roll: { type: 'roll_tray', line: '3d6' },
    'a saved roll': { type: 'roll_dice', roll: 'highest-d6', line: '4 slip past', who: 'east' },
    'many dice': { type: 'roll_tray', line: '40d6kh9 + 4dF' },
    blackout: { type: 'blackout', on: true },
    pause: { type: 'pause' },
  })) {
    await gm.act(action);
    await visit(name, display);
  }
  await gm.act({ type: 'resume' }, { type: 'blackout', on: false });
  await gm.invoke('ask_phones', { request: { type: 'invite', address: '127.0.0.1' } });
  await display.sees('Join the table');
  await visit('the joining code', display);
}

const GAMES = { MirrorMatch: 'mirrormatch', Flip: 'flip', 'Vis-a-Vis': 'vis-a-vis' };
const eachGame = (tour, suffix = '') =>
  Object.fromEntries(
    Object.entries(GAMES).map(([name, example]) => [
      name + suffix,
      (app, visit) => tour(app, example, visit),
    ]),
  );

/** The tours of the GM's window. The games' tours also visit the display. */
export const TOURS = {
  'the desk': tourDesk,
  'a campaign that fails': tourMishaps,
  ...eachGame(tourGame),
};
/** These need Chromium. */
export const PHONE_TOURS = {
  ...eachGame(tourSeats, ' on phones'),
  'joining by phone': tourJoining,
};
