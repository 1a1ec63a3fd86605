import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inBothEngines, players } from './support/harness.js';
import { KEY } from './support/page.js';
import { ROOT } from './support/paths.js';
import { atRest } from './support/rest.js';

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
  await gm.click('Modules');
  await gm.click('5', 'Pool limit');
  await gm.click('Begin');

  // The target is in view, and can be changed, while the dice are grouped.
  await gm.press('rrrr');
  await gm.press('6543', KEY.enter);
  await gm.click('South', 'Who is attacked');
  await display.sees('North attacks South');
  await gm.press('1234', KEY.enter);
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
  await display.showsClocks('North 1/8', 'South 1/8', 'Bomb 1/4');
  await gm.click('All Vis-a-Vis games');
  await gm.click('Ours');
  await gm.sees('d6 · Counter · Swapping faces · Theft · Special resources');
});

const duel = (preset) => [
  ...players('North', 'South'),
  { type: 'new_vis_a_vis', id: 'duel', players: ['north', 'south'], preset },
  ...[
    { type: 'choose_first', player: 'north' },
    { type: 'add_extra', id: 'bomb', line: 'Bomb 4' },
    { type: 'set_goal', player: 'north', goal: 'A goal long enough to need a second line of text' },
    { type: 'set_house_rules', text: 'Whisper while you attack.' },
    { type: 'begin' },
  ].map((move) => ({ type: 'vis_a_vis', game: 'duel', move })),
];

test.inChromium('a round takes at most 10 keys, or 16 with real dice', async (app) => {
  const gm = await app.startWith(duel('duel-2'));
  await gm.click('Continue');
  const play = async (most, ...steps) => {
    const keys = steps.map((step) => step + KEY.enter);
    assert.ok(keys.join('').length <= most);
    for (const step of keys) await gm.press(step);
  };
  await play(16, 'a632', 'e', 'a421', 't');
  await gm.sees('Round 1: North attacked South · North +1');
  for (const attack of ['e', 'o']) await play(10, 'a', attack, 'a', 't');
  await gm.sees('Round 4');
  const { lines } = await app.ask('look_up', { query: { type: 'journal' } });
  const rolls = lines.filter(({ fact }) => fact.kind.endsWith('_rolled'));
  assert.deepEqual(
    rolls.map(({ fact }) => fact.numbers.length),
    [3, 3, 3, 3, 3, 3],
  );
});

test.inChromium('a phone and the display follow the whole round', async (app) => {
  const gm = await app.startWith(duel('duel-2'));
  await gm.click('Continue');
  const [display, south] = [await app.openDisplay(gm), await app.openPhone('south')];
  await south.showsClocks('North 0/8', 'South 0/8', 'Bomb 0/4');
  await south.click('Name your character, goal and resources');
  await south.enter('South’s resource 1', 'Lockpicks');
  await display.sees('Lockpicks');
  await south.click('House rules');
  await south.sees('Whisper while you attack.');

  await gm.press('a632', KEY.enter);
  await south.find('North’s roll');
  await gm.press('e', KEY.enter);
  await south.click('Pass');
  await south.sees('Round 1: North attacked South · North +3');
  await display.sees('North +3');
  await display.run(atRest);
  const { tops, largest } = await display.run(() => {
    const size = (element) => parseFloat(getComputedStyle(element).fontSize);
    const words = [...document.querySelectorAll('main :is(h2, p, span)')];
    const clocks = [...document.querySelectorAll('[aria-valuemax="8"]')];
    return {
      tops: clocks.map((clock) => Math.round(clock.getBoundingClientRect().top)),
      largest: words.sort((one, other) => size(other) - size(one))[0].textContent,
    };
  });
  assert.deepEqual([tops.length, tops[1], largest], [2, tops[0], 'North +3']);
});

test.inChromium('a preset goes from a file through the workshop to a game', async (app) => {
  const gm = await app.startWith(players('North', 'South'));
  for (const click of ['Start Vis-a-Vis', 'Your library of presets', 'Add from a file…'])
    await gm.click(click);
  await app.answerDialog('Import', join(ROOT, 'tests/imports/preset.json'));
  await gm.click('Use here', 'The museum job');
  await gm.click('Edit in the workshop');
  await gm.find('In your library');
  await gm.enter('Segments: Player 1', '1');
  await gm.enter('New resource for Player 2', 'A torch');
  await gm.sees('Lopsided in favour of the first player');
  await gm.click('Keep in your library');
  await gm.click('Replace');
  await gm.find('In your library');

  const file = join(app.home, 'sent.json');
  await gm.click('Save to a file…');
  await app.answerDialog('Save as', file);
  await gm.sees('Saved The museum job to a file');
  assert.deepEqual(JSON.parse(readFileSync(file, 'utf8')).lone_clocks, [1]);
  for (const click of ['Done', 'Set up', 'Begin']) await gm.click(click);
  await gm.sees('Renée (North)');
});
