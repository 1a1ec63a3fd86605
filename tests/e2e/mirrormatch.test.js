import assert from 'node:assert/strict';
import { inBothEngines, players, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inBothEngines();

const CAST = {
  North: ['GREED', 'generosity', 'MANIPULATIVE', 'guileless'],
  East: ['CONTROL', 'freedom', 'RUTHLESS', 'merciful'],
  South: ['DISHONESTY', 'truth', 'VAINGLORIOUS', 'self-effacing'],
};
const NAMES = Object.keys(CAST);
const SECRETS = /manipulative|guileless|ruthless|merciful|vainglorious|self-effacing|ledger/i;
/** The others, going round from this player's left. */
const after = (name) => [1, 2].map((seats) => NAMES[(NAMES.indexOf(name) + seats) % 3]);

async function showsNoSecret(...pages) {
  for (const page of pages)
    await until(async () => assert.doesNotMatch(await page.html(), SECRETS));
}

async function claim(gm, name) {
  await gm.sees(`Pass to ${name}`);
  await showsNoSecret(gm);
  await gm.click(`I am ${name}`);
  await gm.sees(`Only for ${name}`);
}

async function takeBack(gm) {
  await gm.click('I am the GM');
  await gm.sees('Dashboard');
}

/** Passes the laptop to both judges and then to the player who rolls, again after every tie. */
async function judge(gm, name) {
  do {
    await gm.press(KEY.enter);
    for (const judge of after(name)) {
      await claim(gm, judge);
      await gm.press('08', KEY.enter);
    }
    await claim(gm, name);
    await gm.click('Roll the cup');
    await takeBack(gm);
  } while (!(await gm.text()).includes('End the scene'));
  await gm.click('End the scene');
}

test('three players go from the first dream to the burning, passing the laptop', async (app) => {
  const gm = await app.startWith(players(...NAMES));
  const display = await app.openDisplay(gm);
  await gm.click('Start MirrorMatch');
  await gm.click('Set up');
  await gm.click('Begin');

  for (const [name, [high, low, secret, absence]] of Object.entries(CAST)) {
    await gm.sees(`${name}'s dream`);
    await gm.enter('What they despise', `Too much ${high.toLowerCase()}`);
    await gm.press(KEY.enter, high, KEY.enter, low, KEY.enter, KEY.escape, KEY.enter);
    await gm.sees(`Write both ends of ${name}'s SECRET`);
    await gm.isRefused('against_rules');
    await gm.press('w');
    await gm.press(secret, KEY.enter, absence);
    await gm.press(KEY.enter);
    await showsNoSecret(gm, display);
    await gm.click('End the dream');
  }

  await gm.click('Deal by hand');
  for (const name of NAMES) await gm.select(`Who holds ${name}’s SECRET`, after(name)[0]);
  await gm.click('Deal these');
  await gm.click('Pass to North');
  for (const name of NAMES) {
    const subject = after(name)[1];
    await claim(gm, name);
    await gm.hold(`Peek at SECRET · ${subject}`, () => gm.sees(CAST[subject][2]));
    await showsNoSecret(gm, display);
    await gm.click('I have read it');
  }
  await takeBack(gm);
  await gm.click('On to the scenes');

  // The GM's own order, with prep, a slip mended, and dice picked on the axes.
  await gm.click('East: Go next');
  await gm.press('w');
  await gm.press('A ledger lies open', KEY.enter);
  await gm.click('Frame the scene');
  await gm.enter('The scene’s title', 'The permit office');
  await gm.enter('New detail', 'A green umbrella');
  await gm.click('Pass to South');
  await claim(gm, 'South');
  await gm.click('d8', 'Player die');
  await gm.click('d4', 'GM die');
  await gm.click('Put them in the cup');
  await display.sees('South is in Waiting for North');
  await gm.click('Back to the GM');
  await takeBack(gm);
  await gm.click('Empty the cup');
  await display.sees('Waiting for South');
  await judge(gm, 'East');
  for (const name of ['North', 'South', 'North', 'East']) {
    await gm.click('Frame the scene');
    await judge(gm, name);
  }

  await gm.click('Frame the scene');
  await gm.click('Real cup');
  await gm.press('44', KEY.enter);
  await display.sees('A tie, 4 to 4');
  await gm.press('109', KEY.enter);
  await display.sees('Success, 10 to 9');
  await gm.click('End the scene');

  await gm.press('y');
  await gm.press('n');
  await display.sees('1 of 2 say impeded');
  await gm.press(KEY.enter);
  for (const total of '20') for (const key of [total, KEY.enter]) await gm.press(key);

  await gm.click('Pass the laptop');
  for (const name of NAMES) {
    await gm.press(KEY.enter);
    for (const voter of after(name)) {
      await claim(gm, voter);
      await gm.hold(`Peek at SECRET · ${name}`, () => gm.sees(CAST[name][2]));
      await gm.click(voter === 'North' ? 'Opposite' : 'Same');
    }
    await takeBack(gm);
    await gm.click('Close the vote');
  }

  await display.sees('1 said impeded, so the dice are d8s. 2 said same, so there are 1 + 2 = 3.');
  await gm.sees('Crushed 54.7% Tie 10%');
  await gm.press('91', KEY.enter);
  await gm.isRefused('bad_faces');
  await gm.enter('Real dice', '8 1');
  await display.sees('The threat is crushed');
  await gm.click('End the interlude');
  for (const name of ['East', 'South']) {
    await display.sees(`${name}'s interlude`);
    while (!(await gm.text()).includes('End the interlude')) await gm.click('Roll the cup');
    await gm.click('End the interlude');
  }
  for (const name of NAMES) {
    await display.sees(`${name}'s ending`);
    await gm.click('End the story');
  }

  await showsNoSecret(gm, display);
  await gm.click('Destroy the SECRETs');
  await gm.sees('paper cards');
  assert.ok(app.filesMatching(SECRETS).length > 0);
  await gm.click('Destroy them for good');
  await display.sees('The SECRETs are destroyed');
  assert.deepEqual(app.filesMatching(SECRETS), []);
});

test.onDesktop(
  'a SECRET or prep is up only while held: release, Esc or another window covers it',
  async (app) => {
    const gm = await app.startWith(upTo('mirrormatch', 'frame'));
    const display = await app.openDisplay(gm);
    await gm.click('Continue');
    await showsNoSecret(gm);

    const down = (value) => gm.keyboard({ type: 'keyDown', value });
    const up = (value) => gm.keyboard({ type: 'keyUp', value });
    await down('p');
    await gm.sees('ledger');
    await up('p');
    await showsNoSecret(gm);

    await down('s');
    await gm.sees('MANIPULATIVE');
    await gm.press(KEY.escape);
    await showsNoSecret(gm);
    await up('s');

    await gm.click('North’s story');
    await gm.click('Write SECRET · North');
    await gm.find('SECRET · North, at its fullest');
    app.focus('Obverse display');
    await until(async () => assert.doesNotMatch(await gm.html(), /SECRET · North, at/));
    await showsNoSecret(gm, display);
  },
);

test('a restart gets round neither the cover nor the PIN, and says that the cup is empty', async (app) => {
  let gm = await app.startWith(upTo('mirrormatch', 'add_dice'));
  await gm.click('Continue');
  await gm.click('Settings, latecomers and stopping early');
  await gm.enter('New PIN', '2468');
  await gm.isRefused('invalid');
  await gm.enter('The PIN again', '2468');
  await gm.click('Pass to East');
  await claim(gm, 'East');
  await gm.press('46', KEY.enter);
  await claim(gm, 'South');
  await app.kill();

  gm = await app.start();
  await gm.sees('This was opened once already');
  await gm.click('Back to the GM');
  await gm.enter('The GM’s PIN', '1357');
  await gm.isRefused('wrong_pin');
  await gm.enter('The GM’s PIN', '2468');
  await gm.sees('The cup was emptied');
  await gm.sees('Waiting for East');
});

test('players come late, go away and leave, and a game can be abandoned', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'frame'));
  await gm.click('Continue');
  await gm.click('East’s story');
  await gm.enter('INSTITUTION · East, at its fullest', 'GREEDY BANKS');
  await gm.sees('This is close to North’s');
  await gm.click('Away');
  await gm.click('Back to the game');
  await gm.click('South’s story');
  await gm.click('Leaves');
  await gm.click('Back to the game');
  await gm.click('Frame the scene');
  await gm.sees('With one judge');

  await gm.click('Settings, latecomers and stopping early');
  await gm.enter('New player', 'Up');
  await gm.click('Up joins');
  await gm.click('Real cup');
  await gm.press('86', KEY.enter);
  await gm.click('End the scene');
  await gm.sees("Up's dream");

  await gm.click('Abandon the game');
  await gm.click('Destroy them for good');
  await gm.sees('Abandoned, and the SECRETs destroyed');
  assert.deepEqual(app.filesMatching(SECRETS), []);
});
