// What helps a first-time GM through MirrorMatch, and the turns that an evening can take.
import assert from 'node:assert/strict';
import { inChromium, players, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inChromium();

const move = (type, fields) => ({ type: 'mirror_match', game: 'game', move: { type, ...fields } });
const REAL_CUP = move('set_settings', { settings: { real_cup: true } });

const ask = (gm) => gm.chord(KEY.control, 'i');
const take = (gm) => gm.chord(KEY.control, 'e');
const mainButton = () => document.querySelector('main button.main').firstChild.textContent;

/** The parts of the idea on the screen, once it is not the one that began with `last`. */
const offered = (gm, last) =>
  until(async () => {
    const read = () => [...document.querySelectorAll('.offer dd')].map((it) => it.textContent);
    const parts = await gm.run(read);
    assert.ok(parts.length > 0 && parts[0] !== last, 'no new idea is on offer');
    return parts;
  });

async function isNowhere(words, ...pages) {
  for (const page of pages)
    await until(async () => assert.ok(!(await page.html()).includes(words), `“${words}” shows`));
}

async function resume(app, ...actions) {
  const gm = await app.startWith(actions.flat());
  await gm.click('Continue');
  return gm;
}

test('in a dream, two keys offer and take ideas for the step that has the cursor', async (app) => {
  const gm = await resume(app, upTo('mirrormatch', 'set_dream'));
  const display = await app.openDisplay(gm);
  await gm.click('What they despise');
  await ask(gm);
  const [passedOver] = await offered(gm);
  await ask(gm);
  const [institution] = await offered(gm, passedOver);
  const [high, low] = institution.split('/');
  await gm.sees('The table will see it');
  await isNowhere(high, display);
  await take(gm);
  await display.sees(high);
  await gm.holds('INSTITUTION · North, when absent', low);
  await gm.isFocusedOn('What they despise');

  // This idea is left on offer, and the keys in the SECRET's editor must not take it.
  await gm.click('An idea for the daily grind');
  const [grind] = await offered(gm);
  await gm.click('Write SECRET · North');
  await take(gm);
  await ask(gm);
  const [secret] = (await offered(gm, grind))[0].split('/');
  await gm.sees('It stays face down');
  await gm.press(KEY.escape);
  await isNowhere(`${secret}/`, gm);
  await take(gm);
  await gm.find('Start on SECRET · North');
  await isNowhere(grind, gm, display);
  await gm.press('w');
  await gm.click('Take it');
  await gm.holds('SECRET · North, at its fullest', secret);

  await gm.press(KEY.enter);
  await gm.press(KEY.enter);
  await ask(gm);
  const [day] = await offered(gm);
  await take(gm);
  await gm.holds('The daily grind', day);
  await gm.press(KEY.enter, 'Wren', KEY.enter);
  await gm.click('End the dream');
  await gm.sees('North Wren');
  await isNowhere(`>${secret}`, gm, display);
});

test('Tab crosses a card from the left, and Enter never leaves one half written', async (app) => {
  const gm = await resume(app, upTo('mirrormatch', 'set_dream'));
  await gm.click('The mirror-self');
  await gm.press(KEY.tab);
  await gm.isFocusedOn('INSTITUTION · North, when absent');
  await gm.press(KEY.tab);
  await gm.isFocusedOn('INSTITUTION · North, at its fullest');
  await gm.click('Write SECRET · North');
  await gm.enter('SECRET · North, when absent', 'gentle');
  await gm.isFocusedOn('SECRET · North, at its fullest');
});

test('a scene’s ideas and its SECRET show only while its prep is turned up', async (app) => {
  const detail = move('add_detail', { id: 'bus', text: 'The number 9 bus' });
  const gm = await resume(app, upTo('mirrormatch', 'frame', 2), detail, REAL_CUP);
  const display = await app.openDisplay(gm);
  await ask(gm);
  await gm.sees('SECRET RUTHLESS / merciful');
  const opening = (await offered(gm)).at(-1);
  await gm.press('Rain.');
  await take(gm);
  const prep = await gm.valueIn('Prep · First scene');
  assert.ok(prep.startsWith('Rain.\n') && prep.endsWith(opening), prep);

  // Text that cannot be saved keeps the editor in the page while it is face down.
  await ask(gm);
  const untaken = (await offered(gm)).at(-1);
  await gm.run(() => document.execCommand('insertText', false, 'Rain. '.repeat(400)));
  await gm.press(KEY.escape);
  await gm.isRefused('limit');
  for (const words of [untaken, 'RUTHLESS']) await isNowhere(words, gm, display);
  await isNowhere(opening, display);
  await gm.click('Write Prep · First scene');
  await gm.enter('Prep · First scene', 'Rain.');

  await gm.click('Frame the scene');
  await gm.press('44', KEY.enter);
  await gm.click('Turn up an idea for the escalation');
  const [escalation] = await offered(gm);
  await gm.press(KEY.escape);
  await isNowhere(escalation, gm, display);

  await gm.reads(mainButton, 'Call the conflict');
  await gm.press(KEY.enter);
  await gm.sees('The others judge what East did');
  await gm.press('72', KEY.enter);
  await gm.click('End the scene');
  await gm.sees('To echo The number 9 bus');
});

test('a late evening skips to the votes, which recall the scenes and can go round', async (app) => {
  const named = move('name_character', { player: 'north', name: 'Wren' });
  const gm = await resume(app, upTo('mirrormatch', 'frame', 2), named);
  await gm.click('Settings, latecomers and stopping early');
  await gm.sees('shortens the author’s game');
  await gm.click("Skip East's first scene");
  await gm.sees('South’s first scene');
  await gm.click('Skip to the votes');
  await gm.sees('Has Wren impeded GREED?');
  await gm.sees('First scene · Success, 8 to 6');
  await gm.sees('Second scene · Skipped');
  await gm.click('East’s story');
  await gm.sees('Skipped, to shorten the evening');
  await gm.click('Back to the game');

  await gm.click('Pass to East');
  await gm.click('Skip them');
  for (const voter of ['South', 'West']) {
    await gm.click(`I am ${voter}`);
    await gm.sees('First scene · Success');
    await gm.click('Impeded');
  }
  await gm.sees('Hand it back as it is');
});

test('on the passed laptop a card must be read, a skip holds and the pause card shows', async (app) => {
  const gm = await resume(app, upTo('mirrormatch', 'finish', 5));
  const phone = await app.openPhone('west');
  await phone.enter('The character’s name', 'Wren');
  await gm.sees('West Wren');
  await gm.click('Pass to North');
  await gm.click('Skip them');
  await gm.click('I am East');
  await gm.click('I have read it');
  await gm.sees('turn it over first');
  await gm.hold('Peek at SECRET · North', () => gm.sees('MANIPULATIVE'));
  await gm.click('I have read it');
  await gm.sees('Pass to South');

  await phone.click('Pause');
  await gm.sees('Let’s pause here');
  await gm.click('I am the GM');
  await gm.sees('North has yet to read it');
});

test('a judge who is asked again is told why, and the active player shakes', async (app) => {
  let gm = await resume(app, upTo('mirrormatch', 'add_dice'));
  const judge = async (name, words = 'Judge North’s scene') => {
    await gm.click(`I am ${name}`);
    await gm.sees(words);
    await gm.press('46', KEY.enter);
  };
  await gm.click('Pass to East');
  await judge('East');
  await gm.sees('Pass to South');
  await app.kill();

  gm = await app.start();
  for (const name of ['South', 'East', 'West']) await judge(name, 'unrolled dice are never saved');
  await gm.click('I am North');
  await gm.click('Roll the cup');
  await gm.click('I am the GM');
  await gm.sees('Undo: the roll in');
});

test('a game that has not begun can change its players, be prepared and be abandoned', async (app) => {
  const gm = await app.startWith([...upTo('mirrormatch', 'begin'), ...players('Up', 'Down')]);
  await gm.click('Open');
  await gm.click('Change the players, prepare ahead or abandon');
  await gm.click('East', 'Who plays');
  await gm.click('Up', 'Who plays');
  await gm.sees('North, South, West and Up');
  await gm.click('Up’s story');
  await gm.click('Write SECRET · Up');
  await gm.press('COVETOUS', KEY.enter, 'content', KEY.escape);
  await gm.click('Write Prep · First scene');
  await gm.sees('COVETOUS / content');
  await gm.press('A ledger', KEY.enter);
  await gm.click('Back to the game');
  assert.ok(app.filesMatching(/ledger/).length > 0);
  await gm.click('Abandon the game');
  await gm.click('Destroy them for good');
  await gm.sees('Abandoned');
  assert.deepEqual(app.filesMatching(/COVETOUS|ledger/), []);
});

test('the GM is told which cards move, and why a sixth player cannot join', async (app) => {
  const gm = await resume(app, upTo('mirrormatch', 'frame'), players('Up', 'Down'), REAL_CUP);
  await gm.click('Settings, latecomers and stopping early');
  await gm.click('Up joins');
  await gm.sees('Nobody else can join. MirrorMatch is for three to five players');
  await gm.click('East’s story');
  await gm.click('Leaves');
  await gm.sees("North's SECRET goes to South.");
  await gm.sees('Move the paper cards now');
});

test('a real cup rolls the interlude, and the burning waits for an absent player', async (app) => {
  // West's interlude is the last to be rolled.
  const gm = await resume(app, upTo('mirrormatch', 'roll_real', 13), REAL_CUP);
  await gm.sees('North shakes');
  await gm.reads(mainButton, 'Enter the roll');
  await gm.press('48', KEY.enter);
  await gm.click('End the interlude');
  await gm.act(move('mark', { player: 'west', presence: 'absent' }));
  await gm.act(move('finish'), move('finish'), move('finish'));
  await gm.sees('Waiting for West to finish');
  await isNowhere('Destroy the SECRETs', gm);
  await gm.click('Settings, latecomers and stopping early');
  await gm.click('Abandon the game');
  await gm.sees('Abandon the game?');
  await gm.click('Cancel');
  await gm.click('West is back');
  await gm.click('End the story');
  await gm.find('Destroy the SECRETs');
});

test('a game of three players starts with the veiled cup', async (app) => {
  const gm = await app.startWith(players('North', 'East', 'South'));
  await gm.click('Start MirrorMatch');
  await gm.click('Set up');
  const veiled = await gm.find('Veiled cup');
  await until(async () => assert.ok(await gm.run(({ checked }) => checked, veiled)));
});
