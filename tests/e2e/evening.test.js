import assert from 'node:assert/strict';
import { inBothEngines } from './support/harness.js';
import { KEY } from './support/page.js';

const test = inBothEngines();

async function roll(gm, resources, faces) {
  for (const resource of resources) await gm.click(resource);
  await gm.press(faces, KEY.enter);
}

test.inChromium(
  'a first clock is projected in three actions, with fifteen places to go',
  async (app) => {
    const gm = await app.start();
    await gm.enter('New campaign', 'Harbour City');
    await gm.enter('New clock', 'Alarm 6');
    await (await app.openDisplay(gm)).showsClocks('Alarm 0/6');
    assert.equal(await gm.run(() => document.querySelectorAll('nav button').length), 15);
  },
);

test('a GM makes a campaign, plays half a duel, is cut off, reopens and finishes', async (app) => {
  let gm = await app.start();
  await gm.enter('New campaign', 'Harbour City');
  await gm.enter('New player', 'North');
  await gm.press('South', KEY.enter);
  await gm.enter('New clock', 'Alarm 6');
  let display = await app.openDisplay(gm);
  await gm.click('Advance Alarm');
  await display.showsClocks('Alarm 1/6');

  await gm.click('Start Vis-a-Vis');
  await gm.click('Set up');
  await gm.enter('North’s goal', 'Bring down the syndicate');
  for (const name of ['Wiretap', 'Informant', 'Badge']) await gm.press(name, KEY.enter);
  await gm.click('Short: 4');
  // The worked example rolls four dice in its last round.
  for (const click of ['Modules', 'None', 'Modules']) await gm.click(click);
  await gm.click('North', 'First to attack');
  await gm.press(KEY.enter);
  await display.sees('Bring down the syndicate');
  await display.showsClocks('North 0/4', 'South 0/4', 'Alarm 1/6');

  // Round 1, by clicking.
  await roll(gm, ['Wiretap', 'Informant', 'Badge'], '273');
  await gm.isRefused('bad_faces');
  await gm.enter('Real dice', '263');
  await gm.click('New intention');
  await gm.click('6 from Informant');
  await gm.click('Place on Intention 1');
  await gm.click('New intention');
  await gm.enter('Name of intention 1', 'Cut the vault alarm');
  await gm.click('Declare 2 intentions');
  await roll(gm, ['Resource 1', 'Resource 2', 'Resource 3'], '445');
  await gm.click('Place on Cut the vault alarm');
  await gm.click('Place on Cut the vault alarm');
  await gm.click('Place on Intention 2');
  await display.sees('8 against 8: needs 9 to thwart');
  await gm.click('Resolve: North +1');
  await display.showsClocks('North 1/4', 'South 0/4', 'Alarm 1/6');

  // Round 2, by dragging, and killed with the defence half placed.
  await roll(gm, ['Resource 4', 'Resource 5', 'Resource 6'], '116');
  for (const die of ['1 from Resource 4', '1 from Resource 5', '6 from Resource 6'])
    await gm.drag(die, 'New intention');
  await gm.click('Declare 3 intentions');
  await roll(gm, ['Resource 4', 'Resource 5'], '26');
  await gm.drag('2 from Resource 4', 'Intention 1');
  await gm.sees('1 against 2: thwarted');
  await gm.click('Advance Alarm');
  await app.kill();

  gm = await app.start();
  await gm.click('Open', 'Harbour City');
  await gm.sees('Round 2: South attacks North');
  display = await app.openDisplay(gm);
  await display.showsClocks('North 1/4', 'South 0/4', 'Alarm 2/6');
  await gm.sees('Undo: tick Alarm');
  await gm.click('Continue');
  await gm.sees('1 against 2: thwarted');
  await gm.drag('6 from Resource 5', 'Intention 3');
  await gm.click('Resolve: South +2');

  // Round 3, with the app's die, which the GM takes back and then restores.
  await gm.click('Resource 6');
  await gm.click('Roll 1d6');
  await gm.chord(KEY.control, 'z');
  await gm.click('Take it back');
  await gm.sees('North: choose resources for your attack');
  await gm.click("Redo: North's roll");
  await gm.press('1', KEY.enter);
  await gm.click('Pass');
  await display.showsClocks('North 2/4', 'South 2/4', 'Alarm 2/6');

  // Round 4, by keyboard.
  await roll(gm, ['Resource 1', 'Resource 2', 'Resource 3', 'Resource 4'], '6521');
  await gm.press('122', KEY.enter);
  await gm.sees('North: choose resources for your defence');
  await roll(gm, ['Wiretap', 'Informant'], '33');
  await gm.press('11', KEY.enter);
  await gm.sees('South wins');
  await display.sees('South wins');
  await display.showsClocks('North 2/4', 'South 4/4', 'Alarm 2/6');

  await gm.click('Put the game away');
  await display.showsClocks('Alarm 2/6');
  await gm.click('Dashboard');
  await gm.sees("The GM took back North's roll");
});
