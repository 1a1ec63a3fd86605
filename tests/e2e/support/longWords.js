// A table of five who like long words.
import { clock } from './harness.js';

const NAMES = ['Bartholomew', 'Maximiliana', 'Konstantinos', 'Oluwafunmilayo', 'Anne-Charlotte'];
export const IDS = ['north', 'east', 'south', 'west', 'fifth'];
export const FIVE = IDS.map((id, seat) => ({ type: 'add_player', id, name: NAMES[seat] }));

export const CHARACTERS = [
  'Wilhelmina Featherstonehaugh',
  'Brother Nebuchadnezzar',
  'The Archduchess Scheherazade',
  'Christabel Throckmorton',
  'Montgomery',
];
export const POLES = [
  ['AUTHORITARIANISM', 'self-determination'],
  ['SURVEILLANCE', 'confidentiality'],
  ['MANIPULATIVE', 'straightforward'],
  ['INDUSTRIALISATION', 'craftsmanship'],
  ['THE CULT OF RESPECTABILITY', 'unselfconsciousness'],
];
const PHRASES = [
  'Reinforcements',
  'The harbourmaster discovers who forged the manifest',
  'Counterintelligence',
  'A misunderstanding at the customs house',
  'Excommunication',
  'Correspondence with the ambassador',
  'Unquestionable credentials',
  'The quartermaster’s embezzlement',
  'Disenfranchisement',
];
export const phrase = (place) => PHRASES[place % PHRASES.length];
export const SENTENCE =
  'The superintendent acknowledges the misunderstanding, and withdraws his reinforcements from the waterfront before the congregation arrives';

export const longClock = (place) => ({
  ...clock(phrase(place), [4, 6, 8, 12][place % 4], place % 7 === 5 ? 'masked' : 'shown'),
  id: `clock ${place}`,
});
export const own = (id, owner) => ({ type: 'change_clocks', ids: [id], change: { owner } });
export const TUG = [
  { ...clock('Control of the waterfront', 12), id: 'tug' },
  {
    type: 'edit_clock',
    id: 'tug',
    kind: 'tug_of_war',
    sides: ['The Longshoremen’s Brotherhood', 'The Metropolitan Constabulary'],
  },
];
export const TRACKERS = [
  ['counter', 'Outstanding obligations 14'],
  ['track', 'Notoriety 3/9'],
  ['counter', 'Treasury -125000'],
  ['track', 'Disillusionment 20/48'],
  ['track', 'Suspiciousness 2/5 masked'],
  ['counter', 'Reinforcements 3 masked'],
].map(([shape, line], place) => ({ type: 'jot_tracker', id: `tracker ${place}`, shape, line }));

export const CARDS = POLES.map(([high, low], place) => ({
  type: 'add_card',
  id: `card ${place}`,
  label: 'Characteristic',
  high,
  low,
  shown: true,
}));
