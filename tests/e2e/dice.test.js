import assert from 'node:assert/strict';
import { inBothEngines, players, upTo } from './support/harness.js';
import { surveyText } from './support/legibility.js';
import { atRest } from './support/rest.js';
import { KEY } from './support/page.js';
import { withPhones } from './support/phones.js';

const test = inBothEngines();

test('a player’s roll is read as it is typed, and its outcome heads the display', async (app) => {
  const gm = await app.startWith(players('East'));
  const display = await app.openDisplay(gm);
  await gm.press('d', '2d6+x1');
  await gm.sees('“x1” cannot be rolled');
  await gm.enter('What to roll', '4dF+2 haggle');
  await gm.sees('4 Fate dice plus 2, labelled “haggle”. The table will see it');
  await display.sees('haggle');

  await gm.click('Highest d6');
  await gm.select('Who rolls', 'East rolls');
  await gm.click('Use real dice');
  await gm.enter('What to roll', '3 slip past');
  await gm.sees('Two sixes A critical success 7.4%');
  await gm.press('52 1');
  await gm.sees('Read as 52 and 1. That is one face short');
  await gm.enter('Real dice', '5 2 1');
  await display.sees('East · slip past Success, at a cost');
  const drawn = () => {
    const size = (text) => parseFloat(getComputedStyle(text).fontSize);
    const roll = document.querySelector('[aria-label="The roll"]');
    const [largest] = [...roll.querySelectorAll('p')].sort((a, b) => size(b) - size(a));
    const dice = [...roll.querySelectorAll('svg')];
    return [largest.textContent, dice.map((die) => getComputedStyle(die).opacity < 1)];
  };
  const expected = ['Success, at a cost', [false, true, true]];
  await display.reads(drawn, expected);
});

test.inChromium('a roll is saved, given bands in place, and rolled with a bonus', async (app) => {
  const gm = await app.startWith([]);
  await gm.press('d', '1d4 Loot');
  await gm.click('Odds');
  await gm.sees('3 or more: 50%');
  await gm.clickTwice('Save this roll');
  await gm.click('Add a band');
  await gm.press('Dust', KEY.enter);
  await gm.click('Add a band');
  await gm.press('4', KEY.tab, 'A pearl');
  await gm.click('Done');
  await gm.sees('3 or less Dust 75% 4 or more A pearl 25%');
  await gm.clickTwice('Roll with +3');
  await gm.sees('Loot A pearl');
  await gm.click('Close');
  await gm.act({ type: 'undo' });
  await gm.sees('Undo: edit a saved roll');

  await gm.chord(KEY.control, 'k');
  await gm.press('highest d6');
  await gm.sees('saved roll');
  await gm.press(KEY.enter);
  await gm.find('Roll with 3');
});

test.inChromium(
  'a phone shows the tray’s roll, and says how it reads real dice',
  withPhones(async (app, phones) => {
    const gm = await app.startWith(upTo('vis-a-vis', 'roll'));
    const { North: north } = await (await phones.start(gm)).join('North');
    await gm.act({ type: 'roll_dice', roll: '2d6-plus', line: '+1 sneak', faces: [3, 4] });
    await north.sees('8: Success, at a cost');
    const field = north.page.getByLabel('Real dice');
    assert.equal(await field.getAttribute('inputmode'), 'decimal');
    await field.fill('12.5');
    await north.sees('Read as 12 and 5. That is one face short');
    await north.enter('Real dice', '1.2.5');
    await gm.sees('rolls 1, 2 and 5 on real dice');
  }),
);

test.inChromium('a long roll is whole and on one page, on any display', async (app) => {
  const label = 'Slip past the harbourmaster’s reinforcements before the countersignature dries';
  const bands = [{ label: 'Misunderstandings multiply, and the authoritarianism gets worse' }];
  const long = { type: 'add_saved_roll', id: 'long', name: label, line: 'd6', bands };
  const gm = await app.startWith([...players('Bartholomew'), long]);
  const display = await app.openDisplay(gm);
  for (const [width, height] of [
    [1024, 768],
    [1080, 1920],
    [3840, 2160],
  ]) {
    await display.driver.playwright.setViewportSize({ width, height });
    for (const [line, roll] of [['4d6'], ['50d6'], ['16d1000', 'long'], ['50d1000dl9', 'long']]) {
      await gm.act({ type: 'roll_dice', line, roll, who: 'bartholomew' });
      await display.sees(line);
      await display.run(atRest);
      const { faults, pages } = await display.run(surveyText);
      assert.deepEqual([faults, pages > 1], [[], false], `${line} at ${width}×${height}`);
    }
  }
});
