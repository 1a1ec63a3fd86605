// What a long campaign needs: a second folder, slow work beside play, and its space back.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './support/browser.js';
import { clock, inBothEngines, upTo } from './support/harness.js';
import { ROOT } from './support/paths.js';
import { until } from './support/until.js';

const test = inBothEngines();

const ask = (gm, errand) => gm.invoke('run_errand', { errand });

/** Adds a picture of this many bytes to the note "map". */
async function addPicture(app, gm, bytes) {
  const path = join(app.home, 'map.png');
  copyFileSync(join(ROOT, 'icons/icon.png'), path);
  appendFileSync(path, Buffer.alloc(bytes));
  await ask(gm, { type: 'add_pictures', note: 'map', paths: [path] });
}

test('a purge waits for an unplugged second folder, and its warning goes once the disk is back', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'frame'));
  const [disk, drawer] = ['disk', 'drawer'].map((name) => join(app.home, name));
  mkdirSync(disk);
  await gm.click('Files');
  await gm.click('Choose a second folder…');
  await app.answerDialog('Choose a folder', disk);
  await gm.sees('They also go to');
  const hasBackup = () =>
    readdirSync(disk, { recursive: true }).some((name) => name.endsWith('.obverse'));
  await until(() => assert.ok(hasBackup()));

  renameSync(disk, drawer);
  await gm.act({ type: 'mirror_match', game: 'game', move: { type: 'abandon' } });
  await gm.sees('may remain in backups');
  renameSync(drawer, disk);
  await until(async () =>
    assert.doesNotMatch(await gm.run(() => document.body.innerText), /may remain/),
  );
  await gm.click('Stop using it');
  await gm.sees('stay there');
});

// A pipe makes the work last for as long as the test likes, and Windows has none with a path.
if (process.platform !== 'win32')
  test.inChromium(
    'slow work shows its progress, leaves the clocks free, and can be cancelled',
    async (app) => {
      const gm = await app.startWith([clock('Alarm', 6)]);
      const slow = join(app.home, 'slow.txt');
      execFileSync('mkfifo', [slow]);
      await gm.click('Files');
      await gm.click('Choose files…');
      await app.answerDialog('Import', slow);
      await gm.sees('Reading the import…');
      await writeFile(slow, 'A rumour.');
      await gm.click('Import');
      await gm.sees('Importing…');
      await gm.click('Dashboard');
      await gm.click('Advance Alarm');
      await gm.showsClocks('Alarm 1/6');
      await gm.click('Cancel: Importing');
      await gm.sees('Cancelling…');
      await writeFile(slow, '');
      await until(async () =>
        assert.doesNotMatch(await gm.run(() => document.body.innerText), /Cancelling/),
      );
    },
  );

test('freeing the space shrinks the file, after asking', async (app) => {
  const gm = await app.startWith([{ type: 'add_note', id: 'map' }]);
  await addPicture(app, gm, 12e6);
  await gm.act({ type: 'remove_note', id: 'map' });
  await gm.click('Files');
  await gm.click('Free the space…');
  assert.ok(statSync(app.file).size > 12e6);
  await gm.click('Forget the undo history');
  await gm.sees('The file now takes 1 MB');
  assert.ok(statSync(app.file).size < 1e6);
});

test('a rescue lists what it could not bring, until that is dismissed', async (app) => {
  const gm = await app.startWith([
    clock('Alarm', 6),
    { type: 'add_note', id: 'map', title: 'The marsh' },
  ]);
  await gm.click('Files');
  await gm.find('Restore as a copy');
  await addPicture(app, gm, 50_000);
  truncateSync(app.file, 9000);
  await gm.click('Dashboard');
  await gm.click('Advance Alarm');
  await gm.click('Carry on in a copy…');
  await app.answerDialog('Save as', join(app.home, 'Rescued.obverse'));
  await gm.sees('One picture is missing or damaged, and in no backup. Look in “The marsh”.');
  await gm.click('Got it');
  await until(async () =>
    assert.doesNotMatch(await gm.run(() => document.body.innerText), /One picture/),
  );
});

test.inChromium('a picture that a recap holds once is drawn in each of its places', async (app) => {
  const gm = await app.startWith([{ type: 'add_note', id: 'map', shared: true }]);
  for (let use = 0; use < 2; use++) await addPicture(app, gm, 0);
  const path = join(app.home, 'recap.html');
  await ask(gm, { type: 'export', format: 'html', path });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(path).href);
    const widths = await page.evaluate(() =>
      [...document.images].map((image) => image.offsetWidth),
    );
    assert.ok(widths.length === 2 && widths.every((width) => width > 100), String(widths));
  } finally {
    await browser.close();
  }
});
