// Every state of the display, with long real words and five players.
//
// A run is a list of steps: actions, functions of the app and the GM's window, and the names of the
// states that the steps before them have reached.
import { playthrough } from './harness.js';
import * as long from './longWords.js';
import { note, WEIGH_HOUSE } from './notes.js';
import { sharePicture } from './png.js';
import { sample } from './sweep.js';

const { CHARACTERS, FIVE, IDS, phrase, POLES, SENTENCE } = long;
const show = (type, fields) => ({ type: 'show', what: { type, ...fields } });
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place)).flat(5);
const TABLE = [{ type: 'rename_campaign', title: 'The Disestablishment of Saltmarrow' }, ...FIVE];
const STRIP = times(3, long.longClock);

const clocks = [
  ...TABLE,
  'the title alone',
  ...times(30, (place) => [long.longClock(place), `${place + 1} clocks`]),
  { type: 'remove_clocks', ids: times(27, (place) => `clock ${place + 3}`) },
  ...long.TUG,
  'a tug-of-war among four clocks',
  ...[0, 1].map((place) => ({ type: 'edit_clock', id: `clock ${place}`, race: phrase(3) })),
  { type: 'edit_clock', id: 'clock 2', kind: 'countdown' },
  { type: 'add_line', id: 'line', text: SENTENCE, public: true },
  'a race, a countdown and a long journal line',
  ...long.TRACKERS,
  'counters and tracks',
  ...['tug', 'tracker 0', 'tracker 1', 'clock 1'].map((id, seat) => long.own(id, IDS[seat])),
  'owners',
  ...['tug', 'clock 1', 'tracker 1', 'tracker 2', 'tracker 3'].flatMap((id) => [
    show('clock', { id }),
    `${id} alone`,
  ]),
  ...note('Orders', '', `${SENTENCE}.`, true),
  show('note', { id: 'Orders' }),
  ...times(6, (n) => [
    { type: 'tick_clock', id: `tracker ${n}`, by: 1 },
    `tracker ${n} in the row`,
  ]),
  { type: 'remove_clocks', ids: ['tug', ...times(3, (place) => `clock ${place}`)] },
  { type: 'tick_clock', id: 'tracker 1', by: 1 },
  'a track over its name',
];

const part = (thing) => ({ type: 'add_to_scene', id: 'scene', part: { thing, reveal: 'shown' } });
const row = (cell) => `|${`${cell}|`.repeat(3)}\n`;
const LESSONS = { mirror_match: 7, flip: 6, vis_a_vis: 7 };

const prep = [
  ...TABLE,
  ...['Interlude', 'Counterintelligence', `Part two: ${SENTENCE}`].flatMap((text) => [
    show('title', { text }),
    `a title of ${text.length} letters`,
  ]),
  ...STRIP,
  ...note('Correspondence', '', `${SENTENCE}.`, true),
  ...note('The weigh-house', '', WEIGH_HOUSE, true),
  ...note('Excommunication', '', `## Disenfranchisement\n\n${SENTENCE}.\n\n`.repeat(8), true),
  ...note('Muster', '', row('Battalion') + row('---') + row('Grenadiers').repeat(14), true),
  ...['Correspondence', 'The weigh-house', 'Excommunication', 'Muster'].flatMap((id) => [
    show('note', { id }),
    `the note ${id}`,
  ]),
  (app, gm) => sharePicture(app, gm, 'Map', 400, 300),
  (app, gm) => sharePicture(app, gm, 'Portrait', 200, 500),
  ...['Map', 'Portrait'].flatMap((id) => [show('note', { id }), `the picture ${id}`]),
  { type: 'tick_clock', id: 'clock 1', by: 1 },
  'a tick over a picture',
  { type: 'add_scene', id: 'scene', title: 'Counterintelligence at the Quartermaster’s' },
  part({ clock: 'clock 2' }),
  { type: 'start_scene', id: 'scene' },
  'a scene of one clock',
  part({ note: 'Map' }),
  'a scene with a picture',
  part({ note: 'Correspondence' }),
  'a scene with a picture and a note',
  ...long.CARDS,
  part({ card: 'card 0' }),
  'a scene with a card too',
  part({ note: 'Excommunication' }),
  'a scene of many pages',
  ...times(5, (place) => [show('card', { id: `card ${place}` }), `the card ${POLES[place][0]}`]),
  { type: 'mark_card', id: 'card 0', die: 'd10' },
  { type: 'roll_card', id: 'card 0' },
  show('follow'),
  'five cards',
  ...note('Clues', '', `> [!secret]\n${times(4, (n) => `> - [ ] ${SENTENCE} ${n}\n`).join('')}`),
  ...times(4, (n) => [
    show(n % 2 ? 'clocks' : 'follow'),
    { type: 'reveal_clue', id: `clue ${n}`, note: 'Clues', text: `${SENTENCE} ${n}` },
    n === 0 ? 'a new clue' : [],
  ]),
  show('clues'),
  'the clues',
  show('boundaries'),
  'no boundaries',
  ...times(8, (n) => ({
    type: 'add_boundary',
    id: `boundary ${n}`,
    kind: n % 2 ? 'line' : 'veil',
    text: phrase(n),
  })),
  'boundaries',
  { type: 'pause' },
  'the pause card',
  { type: 'resume' },
  ...Object.entries(LESSONS).flatMap(([game, pages]) =>
    times(pages, (page) => [show('lesson', { game, page }), `page ${page} of ${game}’s lesson`]),
  ),
  show('clocks'),
  ...['4d6', '50d6', '4d6 + d20 + coin', '3d100 + 1000'].flatMap((line) => [
    { type: 'roll_tray', line },
    `a roll of ${line}`,
  ]),
  (_, gm) => gm.invoke('ask_phones', { request: { type: 'invite', address: '127.0.0.1' } }),
  'the joining code',
];

const mover = (type) => (move, fields) => [{ type, game: 'game', move: { type: move, ...fields } }];
/** Follows each move with a name for the state that it leads to. */
const named = (steps) =>
  steps.flatMap((step, place) => (step.move ? [step, `${place} ${step.move.type}`] : [step]));

const mirror = mover('mirror_match');
const inTurn = (make) => times(5, (seat) => [make(IDS[seat], seat), mirror('finish')]);
const others = (player) => IDS.filter((id) => id !== player);
const real = (...highest) => mirror('roll_real', { highest });
const framed = (player, seat) => mirror('frame', { player, title: phrase(seat), goal: SENTENCE });
/** The app's own roll may tie, and a scene cannot end on a tie. */
const breakTie = (_, gm) => gm.act(...real(2, 1)).catch(() => {});

const mirrorMatch = [
  ...TABLE,
  ...STRIP,
  { type: 'new_mirror_match', id: 'game', players: IDS },
  ...named([
    ...mirror('begin'),
    ...inTurn((player, seat) => [
      mirror('set_institution', { player, high: POLES[seat][0], low: POLES[seat][1] }),
      mirror('name_character', { player, name: CHARACTERS[seat] }),
      (seat < 2 ? ['despised', 'mirror_self', 'triumph', 'grind'] : []).map((part, place) =>
        mirror('set_dream', { player, part, text: seat ? SENTENCE : phrase(place * 2 + 1) }),
      ),
      mirror('set_secret', { player, high: 'MANIPULATIVE', low: 'guileless' }),
    ]),
    ...mirror('deal'),
    ...mirror('finish'),
    ...inTurn((player, seat) => [
      framed(player, seat),
      seat < 2
        ? [
            mirror('call_conflict'),
            others(player).map((judge) => mirror('add_dice', { judge, player: 'd10', gm: 'd8' })),
            mirror('roll'),
            breakTie,
          ].flat(2)
        : [real(4, 4), real(seat * 2, 5)],
    ]),
    ...inTurn((player, seat) => [framed(player, seat + 4), real(3 + seat * 2 - (seat > 3), 6)]),
    ...['impeded', 'same'].flatMap((question) =>
      inTurn((player, seat) =>
        seat === 0
          ? others(player).map((voter, place) => mirror('vote', { voter, aye: place !== 1 }))
          : mirror('count_votes', { player, question, ayes: 5 - seat }),
      ),
    ),
    ...inTurn((player, seat) => [
      mirror('word_scene', { player, act: 'interlude', goal: seat % 2 ? SENTENCE : '' }),
      seat === 1 ? [mirror('roll'), breakTie] : [real(2, 2), real(seat % 2 ? 4 : 1, 3)],
    ]),
    ...inTurn((player) => mirror('word_scene', { player, act: 'ending', story: SENTENCE })),
    ...mirror('destroy_secrets'),
  ]),
];

const toss = mover('flip');
const flip = [
  ...TABLE,
  ...STRIP,
  ...times(5, (seat) => [
    {
      type: 'add_sheet',
      id: IDS[seat],
      player: IDS[seat],
      name: CHARACTERS[seat],
      concept: phrase(seat + 5),
    },
    times(9, (place) => ({
      type: 'edit_sheet',
      id: IDS[seat],
      edit: {
        type: 'add_trait',
        id: `${IDS[seat]} ${place}`,
        column: place < 6 ? 'experience' : 'trials',
        name: phrase(place),
      },
    })),
  ]),
  { type: 'new_flip', id: 'game' },
  ...named(
    [
      toss('new_scene'),
      toss('entitle', { game: 'The undeliverable correspondence', scene: phrase(3) }),
      toss('call', { sheet: 'south' }),
      toss('wave_away'),
      toss('call', { sheet: 'north' }),
      toss('set_stakes', { good: SENTENCE, bad: phrase(1) }),
      toss('agree'),
      toss('flip', { face: 'tails' }),
      toss('reflip', { trait: 'north 0', face: 'tails', narration: SENTENCE }),
      toss('reflip', { trait: 'north 1', face: 'tails' }),
      toss('reflip', { trait: 'north 2', face: 'heads' }),
      toss('reflip', { trait: 'north 6', face: 'heads' }),
      toss('accept'),
      toss('new_scene'),
      toss('end'),
    ].flat(),
  ),
];

const duel = mover('vis_a_vis');
const armed = (players) =>
  times(players, (seat) => [
    duel('name_character', { player: IDS[seat], name: CHARACTERS[seat] }),
    duel('set_goal', { player: IDS[seat], goal: phrase(seat * 2 + 1) }),
  ]);

/** The worked example, with long names for its players, resources and intentions. */
function longDuel() {
  const moves = playthrough('vis-a-vis')
    .filter(({ move }) => move && move.type !== 'set_goal')
    .map(({ move }, place) => ({ ...move, ...(move.name && { name: phrase(place) }) }))
    .map((move) => JSON.parse(JSON.stringify(move).replaceAll('south', 'east')))
    .flatMap(({ type, ...fields }) => duel(type, fields));
  const begins = moves.findIndex(({ move }) => move.type === 'begin');
  return [
    ...TABLE,
    ...STRIP,
    { type: 'new_vis_a_vis', id: 'game', players: IDS.slice(0, 2) },
    ...armed(2),
    ...duel('set_house_rules', { text: SENTENCE }),
    ...moves.slice(0, begins),
    ...named([
      ...moves.slice(begins),
      ...duel('set_epilogue', { text: `${SENTENCE}. `.repeat(3) }),
    ]),
  ];
}

const rolled = (player, faces) => [
  duel('activate', { resources: faces.map((_, place) => `${player}-${place + 1}`) }),
  duel('roll', { faces }),
];
const fourOnOne = [
  ...TABLE,
  ...STRIP,
  { type: 'new_vis_a_vis', id: 'game', players: IDS },
  ...armed(5),
  ...times(5, (seat) =>
    times(6, (n) =>
      duel('edit_resource', { resource: `${IDS[seat]}-${n + 1}`, name: phrase(n + seat) }),
    ),
  ),
  ...times(2, (n) => duel('add_extra', { id: `extra ${n}`, line: `${phrase(n * 2)} 12` })),
  ...duel('choose_first', { player: 'north' }),
  ...named(
    [
      duel('begin'),
      duel('aim', { player: 'west' }),
      rolled('north', [6, 5, 4, 3, 2, 1]),
      times(6, (n) => duel('group', { intention: `aim ${n}`, dice: [n], name: phrase(n) })),
      duel('declare'),
      rolled('west', [6, 6, 5, 5, 4, 1]),
      duel('arrange', { how: 'thwart_most' }),
      duel('resolve'),
      duel('call_off'),
    ].flat(2),
  ),
];

export const RUNS = {
  clocks,
  prep,
  MirrorMatch: mirrorMatch,
  Flip: flip,
  'a duel': longDuel(),
  'four on one': fourOnOne,
};

/** Plays a run, and calls `visit` at `count` of its states, or in a full sweep at all of them. */
export async function play(app, gm, steps, count, visit) {
  const left = new Set(
    sample(
      steps.filter((step) => typeof step === 'string'),
      count,
    ),
  );
  const actions = [];
  for (const step of steps) {
    if (left.size === 0) return;
    if (typeof step === 'object') actions.push(step);
    if (typeof step !== 'function' && !left.has(step)) continue;
    await gm.act(...actions.splice(0));
    await (left.delete(step) ? visit(step) : step(app, gm));
  }
}
