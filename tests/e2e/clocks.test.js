// The Clocks page, counters and tracks, and faction turns.
import assert from 'node:assert/strict';
import { change, CROWD, FACTIONS, tracker, wholeNames } from './support/evening.js';
import { clock, inChromium } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inChromium();

const lists = (gm, ...names) =>
  until(async () => assert.deepEqual(await gm.run(wholeNames, 'main'), names));

test('twenty whole names are in view, and are filtered and edited together', async (app) => {
  const gm = await app.startWith([...CROWD, change([FACTIONS[3]], { owner: 'renée' })]);
  await gm.click('Put this away');
  await lists(gm, 'Alarm', ...FACTIONS);
  await gm.click('Clocks');
  await lists(gm, 'Alarm', ...FACTIONS);
  for (const [typed, ...names] of [
    ['ELODIE', FACTIONS[2]],
    ['renee', FACTIONS[3]],
    ['shown', 'Alarm'],
    ['factions tide', FACTIONS[1], FACTIONS[12]],
  ]) {
    await gm.enter('Filter the clocks', typed);
    await lists(gm, ...names);
  }
  await gm.click('Select all that are listed');
  await gm.click('Reveal 2 to the table');
  await gm.enter('Segments of the selected clocks', '12');
  await gm.showsClocks(`${FACTIONS[1]} 0/12`, `${FACTIONS[12]} 0/12`);
  await gm.click('Undo: resize 2 clocks');
  await gm.click('Undo: show 2 clocks');
  await gm.click('Take it back');
  await gm.find('Reveal 2 to the table');

  // Text that is left in a field goes to the clocks that it was typed for.
  await gm.click('Group of the selected clocks');
  await gm.run(() => document.activeElement.select());
  await gm.press('Tide folk');
  await gm.click(`Select ${FACTIONS[1]}`);
  await gm.enter('Filter the clocks', 'folk');
  await gm.sees('Tide folk · hidden · 2');
});

test('a tick changes one row of the list', async (app) => {
  const gm = await app.startWith(CROWD);
  await gm.click('Clocks');
  await lists(gm, 'Alarm', ...FACTIONS);
  await gm.run(() => {
    window.changed = new Set();
    const note = ({ target }) =>
      window.changed.add(target.parentElement.closest('li')?.querySelector('svg.clock').ariaLabel);
    const watcher = new MutationObserver((changes) => changes.forEach(note));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const list of document.querySelectorAll('main ul')) watcher.observe(list, everything);
  });
  await gm.click(`Advance ${FACTIONS[4]}`);
  await until(async () => assert.deepEqual(await gm.run(() => [...window.changed]), [FACTIONS[4]]));
});

test('counters and tracks are added, ticked, given away, linked and projected', async (app) => {
  const gm = await app.startWith([
    { type: 'add_player', id: 'north', name: 'North' },
    { type: 'add_scene', id: 'raid', title: 'The raid' },
    clock('Alarm', 1),
  ]);
  const display = await app.openDisplay(gm);
  await gm.click('New clock');
  await gm.select('Clock, counter or track', 'Counter');
  await gm.press('Coin 14');
  await gm.sees('“Coin”, a counter at 14. The table will see it');
  await gm.press(KEY.enter);
  await gm.enter('Value of Coin', '-3');
  await gm.click('Wind back Coin');
  await display.sees('−4');
  for (const line of ['new track Heat 3/9 hidden', 'tick heat']) {
    await gm.chord(KEY.control, 'k');
    await gm.press(line, KEY.enter);
  }
  await gm.showsClocks('Alarm 0/1', 'Heat 4/9');

  await gm.click('Edit Coin');
  await gm.select('Owner of Coin', 'Belongs to North');
  await gm.click('Masked', 'Who sees Coin');
  await gm.click('Project');
  await gm.click('Close');
  await gm.find('Showing Counter: Coin');
  await display.lacks(/[−-]4|Heat/);
  await display.showsClocks();
  await display.sees('North');
  await gm.press(KEY.escape);
  assert.doesNotMatch(await gm.text(), /Heat/);
  await gm.press('u');

  await gm.click('Clocks');
  await gm.click('Edit Alarm');
  await gm.click('Repeats when full');
  await gm.click('More');
  await gm.select('Tick another', 'Heat');
  await gm.click('Advance Alarm');
  await gm.showsClocks('Alarm 0/1', 'Heat 5/9');

  await gm.click('Prep');
  await gm.click('The raid');
  await gm.click('New clock in the scene');
  await gm.select('Shape of the scene’s new clock', 'Track');
  await gm.enter('New clock in the scene', 'Room 101 2/5 masked');
  await gm.find('Remove Room 101 from the scene');
  await gm.act({ type: 'show', what: { type: 'clocks' } });
  await display.showsClocks('Alarm 0/1');
  await gm.click('Start the scene');
  await display.showsClocks('Room 101 ?/5', 'Alarm 0/1');
});

test('a faction turn is rolled once, adjusted, and taken as one step', async (app) => {
  const ids = ['Guild', 'Crown', 'Cult', 'Debt'];
  const gm = await app.startWith([
    clock('Guild', 4),
    ...['Crown', 'Cult'].map((name) => clock(name, 8, 'hidden')),
    tracker('counter', 'Debt 0 hidden'),
    change(ids, { group: 'Factions' }),
  ]);
  await gm.click('Clocks');
  await gm.click('Select Crown');
  await gm.click('Select Cult');
  await gm.select('Rule for a turn', 'A chance');
  await gm.enter('Chance in a hundred', '100');
  await gm.enter('Step in a turn', '2');
  await gm.click('Edit Debt');
  await gm.click('More');
  await gm.select('Rule for a turn', 'Roll: 2d6 plus a number');
  await gm.enter('Dice for a turn', '9d1000 + 10');
  await gm.enter('Step for A clean success', '7');
  await gm.click('Done');

  const turns = () => app.requests.filter(({ action }) => action?.type === 'take_turn').length;
  const reason = async () => /Rolled \d+/.exec(await gm.text())[0];
  await gm.clickTwice('Roll their turn: Factions');
  await gm.sees('The table sees these move: Guild');
  const rolled = await reason();
  for (let presses = 0; presses < 3; presses++) await gm.click('Advance Guild in this turn');
  await gm.sees('Fills: Guild');
  await gm.click('Close');
  await gm.click('See their turn: Factions');
  await gm.sees('As rolled earlier');
  await gm.sees('Fills: Guild');
  assert.deepEqual([await reason(), turns()], [rolled, 0]);

  await gm.click('Wind back Cult in this turn');
  await gm.hurry(KEY.enter + KEY.enter, 50);
  await gm.showsClocks('Guild 4/4', 'Crown 2/8', 'Cult 1/8');
  await gm.holds('Value of Debt', '7');
  assert.equal(turns(), 1);
  await gm.click('Undo: the turn of Factions');
  await gm.showsClocks('Guild 0/4', 'Crown 0/8', 'Cult 0/8');
});
