import { inBothEngines, players } from './support/harness.js';
import { KEY } from './support/page.js';

const test = inBothEngines();

/** Rolls real dice with the mover's first ready resources, and gives each die its own intention. */
async function side(gm, name, faces) {
  await gm.find(`${name}’s resources`);
  await gm.press('r'.repeat(faces.length));
  await gm.press(faces, KEY.enter);
  await gm.press('123456'.slice(0, faces.length), KEY.enter);
}

test('three against one is played to a win, an epilogue and a rematch', async (app) => {
  const gm = await app.startWith(players('North', 'East', 'South', 'West'));
  const display = await app.openDisplay(gm);
  await gm.click('Start Vis-a-Vis');
  await gm.click('Three on one');
  await gm.click('Set up');
  await gm.click('North', 'First to attack');
  await gm.click('Begin');

  await gm.click('South', 'Who is attacked');
  await side(gm, 'North', '6543');
  await gm.click('Resource 1');
  await display.sees('50%');
  await gm.click('Pass');
  await side(gm, 'East', '52');
  await side(gm, 'North', '6');
  await side(gm, 'North', '6543');
  await gm.click('Pass');
  await side(gm, 'South', '66');
  await gm.click('Pass');
  await side(gm, 'North', '26543');
  await side(gm, 'West', '3');
  await display.sees('North wins');

  await gm.enter('Epilogue', 'The lamp burns till dawn');
  await display.sees('The lamp burns till dawn');
  await gm.click('Rematch');
  await gm.sees('clocks of 4, 4, 4, 12');
});

test('a face swap counters, swaps and steals, and is kept as a preset', async (app) => {
  const gm = await app.startWith(players('North', 'South'));
  const display = await app.openDisplay(gm);
  await gm.click('Start Vis-a-Vis');
  await gm.click('Face swap');
  await gm.click('Set up');
  await gm.enter('North’s resource 1', 'Badge');
  await gm.click('North', 'First to attack');
  await gm.click('Modules');
  await gm.click('Special resources');
  await gm.enter('Dice from Badge', '2');
  await gm.enter('New extra clock', 'Bomb 4');
  await gm.enter('Name for a preset', 'Ours');
  await gm.click('Begin');

  await gm.click('Swap faces');
  await gm.click('Steal…');
  await gm.click('Badge', 'North takes from South');
  await gm.click('Badge ×2');
  await gm.press('21', KEY.enter);
  await gm.press('12', KEY.enter);
  await side(gm, 'South', '4');
  await gm.click('Advance Bomb');
  await display.showsClocks('North 1/8', 'Bomb 1/4', 'South 1/8');
  await gm.click('All Vis-a-Vis games');
  await gm.click('Ours');
  await gm.sees('d6 · Counter · Swapping faces · Theft · Special resources');
});
