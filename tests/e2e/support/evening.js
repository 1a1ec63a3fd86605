// A crowded campaign, for the tests of the dashboard and the Clocks page.
import { clock, players } from './harness.js';
import { note, WEIGH_HOUSE } from './notes.js';

export const FACTIONS = [
  'The Salt Company buys the whole of the sea wall',
  'The rakers down tools before the spring tide',
  'The chapel of Saint Élodie finds its drowned bell',
  'The surveyor is silenced',
  'The Lamplighters’ Guild takes over the night ferry',
  'The magistrate calls in the county militia',
  'The Widow Marchbanks assembles her witnesses',
  'Smugglers reopen the tunnel under the customs house',
  'The harbourmaster’s nephew is made an inspector',
  'Fever spreads from the huts to the upper town',
  'The eel-wives corner the market in lamp oil',
  'The Admiralty sends an auditor from the capital',
  'The Brotherhood of the Tide consecrates a new altar',
  'Bailiffs seize the boats of the northern quay',
  'The printer’s apprentice publishes the second ledger',
  'Counterrevolutionaries infiltrate the union',
  'The old lighthouse keeper remembers what he saw',
  'The banks of Highmarket call in every loan',
  'The mudlarks dig up something that should stay buried',
];

export const change = (ids, change) => ({ type: 'change_clocks', ids, change });

export const tracker = (shape, line) => ({
  type: 'jot_tracker',
  id: line.split(' ')[0],
  line,
  shape,
});

/** Five players, the shown clock Alarm, and nineteen hidden clocks in the group Factions. */
export const CROWD = [
  ...players('North', 'East', 'South', 'Renée', 'Bartholomew'),
  clock('Alarm', 6),
  ...FACTIONS.map((name, place) => clock(name, [8, 6, 4][place % 3], 'hidden')),
  change(FACTIONS, { group: 'Factions' }),
];

const part = (thing, reveal) => ({ type: 'add_to_scene', id: 'payday', part: { thing, reveal } });

/** With `CROWD`: two scenes. The first has two notes, two clocks, a counter, a track and a card. */
export const SCENES = [
  ...note('Quill', 'People', 'He reads the weights aloud. %%He is left-handed.%%'),
  ...note('Weigh-house', 'Places', WEIGH_HOUSE, true),
  ...note('Map of the pans', 'Places', ''),
  clock('Find the ledger', 4, 'hidden'),
  tracker('counter', 'Coin 14'),
  tracker('track', 'Heat 3/9'),
  { type: 'add_card', id: 'fog', high: 'FOG/clear' },
  { type: 'add_scene', id: 'payday', title: 'Pay day at the weigh-house' },
  { type: 'add_scene', id: 'crossing', title: 'Crossing at low water' },
  part({ note: 'Weigh-house' }, 'shown'),
  part({ note: 'Map of the pans' }, 'hidden'),
  ...['Alarm', 'Find the ledger', 'Coin', 'Heat'].map((clock) => part({ clock }, 'shown')),
  part({ card: 'fog' }, 'hidden'),
];

/** Runs in the page: the clocks in `region` whose whole name and buttons can be seen without scrolling. */
export function wholeNames(region) {
  const isSeen = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const corners = [top + 4, bottom - 4].flatMap((y) => [
      [left + 4, y],
      [right - 4, y],
    ]);
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  };
  const isUncut = (it) =>
    it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 2;
  return [...document.querySelectorAll(`${region} li [aria-label^="Edit "]`)]
    .filter((name) => isSeen(name) && isUncut(name))
    .filter((name) => isSeen(name.closest('li').querySelector('[aria-label^="Advance"]')))
    .map((name) => name.querySelector('bdi').textContent);
}
