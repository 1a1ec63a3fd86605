import { expect, test } from 'vitest';
import { findSpans } from './folding';

test.each([
  ['Renée and RENE\u0301E', 'renee', ['Renée', 'RENE\u0301E']],
  ['Müller met D’Arcy', "d'arcy", ['D’Arcy']],
  ["D'Arcy", 'darcy', ["D'Arcy"]],
  ['🎲 İstanbul Straße', 'strasse', ['Straße']],
  ['Maß', 's', ['ß']],
  ['low\nwater, low tide', 'low water', ['low\nwater']],
  ['Low water at four', 'four low', ['Low', 'four']],
  ['2d6+1 (a)', '6+1 (', ['6+1 (']],
  ['anything', " ' ", []],
])('in %j, %j is found as it is written', (text, typed, found) => {
  expect(findSpans(text, typed).map((span) => text.slice(...span))).toEqual(found);
});
