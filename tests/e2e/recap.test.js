import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clock, inChromium } from './support/harness.js';
import { KEY } from './support/page.js';

const test = inChromium();

const WORDS = 'Your words for the recap';
const line = (id, text) => ({ type: 'add_line', id, text, public: true });
const part = (thing) => ({
  type: 'add_to_scene',
  id: 's',
  part: { thing, reveal: 'shown' },
});

test('a recap keeps its dropped lines and its words through a stray Esc', async (app) => {
  const gm = await app.startWith([
    clock('Alarm', 6),
    clock('Mole', 6, 'hidden'),
    { type: 'add_scene', id: 's', title: 'The reef' },
    { type: 'start_scene', id: 's' },
    { type: 'tick_clock', id: 'Alarm', by: 2 },
    line('a', 'North falls in'),
    line('b', 'South orders pizza'),
  ]);
  await gm.click('Journal');
  await gm.click('Recap for the players…');
  await gm.click('South orders pizza');
  await gm.click(WORDS);
  await gm.press('Thursday at seven', KEY.escape);
  await gm.sees('Some text is not saved');
  await gm.click('Dashboard');
  await gm.click('Journal');
  await gm.click('Recap for the players…');

  await gm.sees('Your words are not sent yet');
  const path = join(app.home, 'recap.md');
  await gm.click('Save as Markdown…');
  await app.answerDialog('Save as', path);
  await gm.sees(`Saved as ${path}`);
  const recap = readFileSync(path, 'utf8');
  assert.match(recap, /Thursday at seven.*### The reef\n\n- North falls in\n.*from 0 to 2 of 6/s);
  assert.doesNotMatch(recap, /pizza|Mole/);

  await gm.click('Close');
  await gm.click('Recap for the players…');
  await gm.holds(WORDS, 'Thursday at seven');
  assert.doesNotMatch(await gm.text(), /Not saved/);
});

test('Previously keeps its lines apart, and the newest whole', async (app) => {
  const long = 'The tide comes in over the causeway, and nobody can say who let it. '.repeat(6);
  const gm = await app.startWith([line('a', long), line('b', 'No stop'), line('c', `${long}End`)]);
  await gm.find('The last lines');
  const lines = await gm.run(() =>
    [...document.querySelectorAll('[aria-label="The last lines"] li')].map((line) => ({
      text: line.innerText,
      isCut: line.scrollHeight > line.clientHeight || line.scrollWidth > line.clientWidth,
    })),
  );
  assert.deepEqual(lines.slice(-2), [
    { text: 'No stop', isCut: false },
    { text: `${long}End`, isCut: false },
  ]);
});

test('a scene lists its notes as the display does, and knows an archived clock', async (app) => {
  const gm = await app.startWith([
    ...['Chart', 'Letter'].map((id) => ({ type: 'add_note', id, title: id })),
    clock('Alarm', 6),
    { type: 'add_scene', id: 's', title: 'The reef' },
    ...[{ note: 'Letter' }, { note: 'Chart' }, { clock: 'Alarm' }].map(part),
    { type: 'edit_clock', id: 'Alarm', archived: true },
  ]);
  await gm.click('The reef');
  await gm.sees('Archived, so the table cannot see it');
  const notes = await gm.run(() =>
    [...document.querySelectorAll('[aria-label="The scene’s notes"] > [role=group]')].map((row) =>
      row.getAttribute('aria-label'),
    ),
  );
  assert.deepEqual(notes, ['Letter', 'Chart']);
});
