import { inBothEngines, players } from './support/harness.js';
import { KEY } from './support/page.js';

const test = inBothEngines();

const EXPERIENCE = ['Rooftops', 'Weather', 'Satchel', 'Never late', 'Lamplighters', 'Swimmer'];
const TRIALS = ['Bad knee', 'Too proud', 'Wanted'];

test('a sheet is typed by keyboard alone, and plays the worked example with a real coin', async (app) => {
  const gm = await app.startWith(players('North', 'East'));
  const display = await app.openDisplay(gm);
  await gm.click('Start Flip');
  await gm.click('Set up');
  await gm.click('New character for North');
  await gm.sees('it lacks a name, a concept, 6 Experiences and 3 Trials');
  await gm.press(
    ...['Wren', 'Storm Courier', ...EXPERIENCE, ...TRIALS].flatMap((line) => [line, KEY.enter]),
  );
  await gm.find('Edit', 'Wren');
  await gm.click('New character for East');
  await gm.press('Moth', KEY.enter, 'Thief of very small things', KEY.enter, 'Quiet', KEY.enter);
  await gm.sees('A concept of one to three words');
  await gm.click('Begin');
  await display.sees('Wren Storm Courier');

  await gm.press('1');
  await gm.click('Wave it away');
  await display.sees('That is no contest for Wren, Storm Courier.');
  await gm.click('Call a conflict', 'Wren');
  await gm.enter('The good outcome', 'The parcel arrives');
  await gm.press('The parcel sinks', KEY.enter);
  await gm.press(KEY.enter);
  await gm.sees('99.2% of the time');
  await gm.press('t');
  await gm.sees('Flipping again spends an Experience, and marks Trials: 1 of 3.');
  await gm.click('Spend Bad knee');
  await gm.isRefused('against_rules');

  await gm.enter('Narration', 'Up the drainpipe');
  await gm.click('Spend Rooftops');
  await gm.click('Tails');
  await display.sees('Up the drainpipe');
  await gm.press('1t');
  await gm.sees('the third mark, which earns a Trial');
  await gm.press('1');
  await gm.press('h');
  await display.sees('1 earned, to be named');
  await gm.press('1h');
  await gm.press(KEY.enter);
  await display.sees('It goes well for Wren: The parcel arrives.');
  await gm.enter('Name the earned Trial', 'Owes the ferryman');
  await gm.click('Refresh Rooftops');
  await gm.isRefused('against_rules');
  await gm.click('Next scene');
  await gm.click('Refresh Rooftops');
  for (const spent of ['Weather', 'Satchel']) await gm.find(`Refresh ${spent}`);

  // The app's coin: whichever way it falls, a touch spends one trait and flips at once.
  await gm.press('1');
  await gm.press(KEY.enter);
  await gm.click('App’s coin');
  await gm.click('Flip the coin');
  await gm.press('1');
  await display.sees('spent');
  await gm.press(KEY.enter);
  await display.sees('for Wren.');
  await gm.click('End the game');
  await gm.click('Put the game away');
  await gm.sees('Owes the ferryman');
});
