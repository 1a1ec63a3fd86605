import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inChromium } from './support/harness.js';
import { ROOT } from './support/paths.js';

const test = inChromium();

const drop = (gm, path) => gm.run((path) => window.testCore.emit('watch_drops', [path]), path);

function vault(app) {
  const folder = join(app.home, 'Coast');
  mkdirSync(join(folder, 'Crews'), { recursive: true });
  const text = '![[Flag.png]] ![[Torn chart.png]]\n\n- Douse the lamp: 6\n- Bribe the keeper: 4\n';
  writeFileSync(join(folder, 'Crews/Wreckers.md'), text);
  cpSync(join(ROOT, 'icons/icon.png'), join(folder, 'Flag.png'));
  return folder;
}

test('a folder is previewed, imported with a ticked clock, dropped again and exported', async (app) => {
  const gm = await app.startWith([]);
  const folder = vault(app);
  await gm.click('Files');
  await gm.click('Import a folder…');
  await app.answerDialog('Choose a folder', folder);
  await gm.sees('1 new private note in 1 folder, with 1 picture');
  await gm.sees('Torn chart.png: It is missing');
  await gm.click('Douse the lamp, in Wreckers');
  await gm.sees('1 of 2 ticked');
  await gm.clickTwice('Import');
  await gm.sees('Undo: import Coast');
  await gm.showsClocks('Douse the lamp 0/6');

  writeFileSync(join(folder, 'Crews/Wreckers.md'), '![[Flag.png]] They have fled.');
  await drop(gm, folder);
  await gm.sees('1 note updated Wreckers');
  await gm.click('Import');

  await gm.click('Prep');
  await gm.click('Export notes…');
  await gm.sees('It holds your private notes and secret passages');
  await gm.click('Choose where…');
  await app.answerDialog('Choose a folder', app.home);
  await gm.sees('Your notes are in a new folder');
  assert.equal(
    readFileSync(join(app.home, 'Harbour City notes/Crews/Wreckers.md'), 'utf8'),
    '![Flag.png](../Pictures/Flag.png) They have fled.',
  );

  await gm.run(() => window.testCore.emit('watch_menu', 'library'));
  await gm.find('New campaign');
  await drop(gm, folder);
  await gm.sees('To bring in its notes, make or open a campaign');
});

test('the GM says whether a file is a note or a table', async (app) => {
  const gm = await app.startWith([]);
  const file = join(app.home, 'Ships.md');
  writeFileSync(file, 'These lie at anchor in the bay.\n\nName, Size\nGull, 4\nTern, 6\n');
  await gm.click('Files');
  await drop(gm, file);
  await gm.sees('Note: Ships');
  await gm.click('As clocks');
  await gm.sees('Gull 0 of 4');
  await gm.click('Import');
  await gm.showsClocks('Gull 0/4', 'Tern 0/6');
});
