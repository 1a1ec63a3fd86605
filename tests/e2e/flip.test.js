import assert from 'node:assert/strict';
import { inBothEngines, players, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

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
  assert.doesNotMatch(await gm.text(), /of the time/);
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

test.inChromium('ideas fill a column, and prompts for a scene do not repeat', async (app) => {
  const gm = await app.startWith(upTo('flip', 'call'));
  await gm.click('Continue');
  const prompt = () => document.querySelector('main p.serif[aria-live]').textContent;
  await gm.click('An idea for the scene');
  const first = await until(async () => (await gm.run(prompt)) || assert.fail());
  await gm.click('Another');
  await until(async () => assert.notEqual(await gm.run(prompt), first));

  await gm.click('New character for North');
  await gm.click('Experience idea', 'New character');
  await gm.click('Add it');
  await gm.sees('5 Experiences and 3 Trials');
});

test.inChromium(
  'a sheet that is finished on a phone stops being a form for the GM',
  async (app) => {
    const actions = upTo('flip', 'new_scene');
    const last = actions.findLast(({ edit }) => edit?.type === 'add_trait');
    const gm = await app.startWith(actions.filter((action) => action !== last));
    await gm.click('Open');
    await gm.sees('it lacks');
    await app.ask('act', { action: last });
    await gm.find('Edit', 'Wren');
  },
);

test.inChromium(
  'any phone calls a conflict, and its stakes and coin stay in sight',
  async (app) => {
    const gm = await app.startWith([...players('East'), ...upTo('flip', 'call')]);
    await gm.click('Continue');
    const [north, east] = [await app.openPhone('north'), await app.openPhone('east')];
    await east.click('Wren’s sheet');
    await east.click('Call a conflict', 'Wren');
    await north.click('The stakes are agreed');
    await north.click('Real coin');
    await north.click('Tails');
    await gm.sees('real coin Flipping again');
    const inSight = () => {
      const main = document.querySelector('main');
      main.scrollTo(0, main.scrollHeight);
      const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
      return [main.scrollTop > 0, top('.heads') >= top('main'), top('.heads') < top('ol')];
    };
    await north.driver.playwright.setViewportSize({ width: 360, height: 560 });
    await north.reads(inSight, [true, true, true]);
  },
);
