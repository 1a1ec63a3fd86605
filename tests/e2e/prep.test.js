import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/paths.js';
import { clock, inBothEngines, upTo } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inBothEngines();

const PICTURE = join(ROOT, 'icons/icon.png');
const pictureWidths = (page) =>
  page.run(() => [...document.images].map((image) => image.naturalWidth));

test('a GM preps a scene, quits, comes back to it, starts it and restores a backup', async (app) => {
  let gm = await app.startWith([clock('Alarm', 4), { type: 'tick_clock', id: 'Alarm', by: 3 }]);
  await gm.click('Prep');
  await gm.enter('New note', 'Tide table');
  await gm.click('The note’s text');
  await gm.press('Low water at **four**.', KEY.enter, '<b>x</b>');
  await gm.click('Add pictures…');
  await app.answerDialog('Add pictures', PICTURE);
  await gm.sees('Undo: add a picture');
  await gm.click('Read');
  await gm.sees('Low water at four. <b>x</b>');
  await gm.enter('New scene', 'The reef');
  await gm.select('Add a note', 'Tide table');
  await gm.click('Show', 'Tide table');
  await gm.enter('New note in the scene', 'The keeper lies');
  await gm.enter('New clock in the scene', 'Tide 6');
  await gm.enter('New card in the scene', 'FOG/clear');
  await gm.find('FOG');
  await app.kill();

  gm = await app.start(app.file);
  await gm.sees('Nearly there: Alarm (3 of 4). Next scene: The reef');
  const display = await app.openDisplay(gm);
  assert.doesNotMatch(await display.html(), /reef|tide|keeper/i);
  await gm.click('Start the scene');
  await display.sees('The reef Tide table Low water at four.');
  await display.showsClocks('Tide 0/6', 'Alarm 3/4');
  await until(async () => assert.ok((await pictureWidths(display))[0] > 0));
  assert.doesNotMatch(await display.html(), /keeper/i);

  // Once its note is private again, the display is refused the picture.
  const address = await display.run(() => document.images[0].src);
  await gm.chord(KEY.control, 'k');
  await gm.press('four low');
  await gm.sees('Low water at');
  await gm.press(KEY.enter);
  await gm.click('Private');
  const load = (src) =>
    Object.assign(new Image(), { src })
      .decode()
      .then(
        () => 'shown',
        () => 'refused',
      );
  assert.equal(await display.run(load, `${address}?again`), 'refused');
  assert.equal(await gm.run(load, `${address}?again`), 'shown');

  await gm.click('Files');
  await gm.sees('1 card, 2 clocks, 2 notes, 1 scene');
  await gm.click('Restore as a copy');
  await gm.sees('Harbour City (restored)');
  await gm.sees('Next scene: The reef');
  await display.showsClocks('Alarm 3/4');
});

test('clocks are grouped, linked, raced and archived; cards and dice are rolled', async (app) => {
  const gm = await app.startWith([
    clock('Flee', 2),
    clock('Hunt', 4),
    clock('Vote', 6),
    clock('Doom', 4, 'hidden'),
  ]);
  const display = await app.openDisplay(gm);
  await gm.click('Clocks');
  await gm.click('Edit Vote');
  await gm.click('More');
  await gm.click('Tug-of-war');
  await gm.enter('First side', 'Guild');
  await gm.click('Edit Doom');
  await gm.click('Counts down');
  for (const name of ['Hunt', 'Flee']) {
    await gm.click(`Edit ${name}`);
    await gm.enter('Group', 'Docks');
    await gm.press('The chase', KEY.enter);
  }
  await gm.select('Reveal another', 'Doom');
  await gm.select('Tick another', 'Doom');
  await gm.sees('reveals Doom ticks Doom');
  await gm.click('Dashboard');
  await gm.click('Advance all of Docks');
  await gm.click('Advance all of Docks');
  await display.sees('Flee Won: The chase');
  await display.showsClocks('Flee 2/2', 'Hunt 2/4', 'Vote 3/6', 'Doom 1/4');
  await gm.click('Clocks');
  await gm.click('Edit Flee');
  await gm.sees('Flee wins the race.');
  await gm.click('Archive');
  await display.showsClocks('Hunt 2/4', 'Vote 3/6', 'Doom 1/4');

  await gm.click('Cards');
  await gm.enter('New card', 'SUSPICION/trust');
  await gm.press('RAIN/sun', KEY.enter);
  await gm.click('d8', 'SUSPICION');
  await gm.click('Reveal and project', 'SUSPICION');
  await gm.click('Roll', 'SUSPICION');
  await display.sees('SUSPICION');

  await gm.press('d');
  await gm.click('For me alone');
  await gm.enter('What to roll', 'd100');
  await gm.sees('d100: ');
  await gm.click('In the open');
  for (const piece of ['d6', 'd6', 'd20', 'coin']) await gm.click(piece);
  await gm.press(KEY.enter);
  await display.sees('2d6 + d20 + coin');
  assert.doesNotMatch(await display.html(), /d100|RAIN/);
  await gm.click('Close');
  await gm.click('Journal');
  await gm.enter('A line of your own', 'Next time, the ferry');
  await gm.sees('Next time, the ferry For you alone');
});

test('imports are previewed and undone as one step, and exports are written', async (app) => {
  const gm = await app.startWith([clock('Alarm', 4)]);
  await gm.click('Files');
  const wrong = join(app.home, 'wrong.csv');
  writeFileSync(wrong, 'name,segments\nFog,many');
  await gm.click('Choose files…');
  await app.answerDialog('Import', wrong);
  await gm.sees('“wrong.csv”: Row 2: segments is “many”');
  await gm.click('Close');
  await gm.click('Choose files…');
  await app.answerDialog('Import', join(ROOT, 'tests/imports/scene.fari.json'));
  await gm.sees('Track: Stress');
  await gm.click('Import');
  await gm.showsClocks('Alarm 0/4', 'Hull & mast 2/3', 'Hold 1/2', 'Stress 1/1');
  await gm.click('Undo: import scene.fari.json');
  await gm.enter('A list of clocks', 'Ritual 2/8');
  await gm.click('Preview');
  await gm.click('Import');
  await gm.showsClocks('Alarm 0/4', 'Ritual 2/8');

  const recap = join(app.home, 'recap.html');
  await gm.click('As a web page…');
  await app.answerDialog('Save as', recap);
  await gm.sees(`Saved as ${recap}`);
  assert.match(readFileSync(recap, 'utf8'), /Alarm/);
  assert.doesNotMatch(readFileSync(recap, 'utf8'), /Ritual/);
});

test('a card of the deck becomes a SECRET, and a tied note stays face down until both burn', async (app) => {
  const gm = await app.startWith([
    ...upTo('mirrormatch', 'set_institution'),
    { type: 'add_card', id: 'a', high: 'WASTE/thrift' },
    { type: 'add_card', id: 'b', high: 'SCHEMING/artless' },
    { type: 'add_note', id: 'n', title: 'Blackmail', body: 'The notary' },
  ]);
  await gm.click('Continue');
  assert.doesNotMatch(await gm.html(), /scheming/i);
  await gm.click('Hidden cards…');
  await gm.click('WASTE');
  await gm.press('w');
  await gm.click('SCHEMING');
  await gm.click('End the dream');
  await gm.sees("East's dream");
  await gm.click('Prep');
  await gm.click('Blackmail');
  await gm.select('Tied to', 'Destroy with the SECRETs of North, East, South and West');
  await gm.sees('Face down');
  const secrets = /scheming|artless|blackmail|notary/i;
  assert.doesNotMatch(await gm.html(), secrets);
  await gm.hold('Peek at The note', () => gm.sees('Blackmail The notary'));
  await gm.click('MirrorMatch');
  await gm.click('Settings, latecomers and stopping early');
  await gm.click('Abandon the game');
  await gm.click('Destroy them for good');
  assert.deepEqual(app.filesMatching(secrets), []);
});

test('a SECRET goes to the printer, and never to the preview', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'frame'));
  await gm.click('Print');
  await gm.click('SECRET cards');
  await until(async () => assert.match(await gm.html(), /For East/));
  assert.doesNotMatch(await gm.html(), /MANIPULATIVE/);
  await gm.click('Print…');
  await until(async () => assert.match(await gm.html(), /MANIPULATIVE/));
  assert.doesNotMatch(await gm.run(() => document.body.innerText), /MANIPULATIVE/);
  const onPaper = await gm.run(() => {
    for (const { media } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]))
      if (media?.mediaText === 'print') media.mediaText = 'all';
      else if (media?.mediaText === 'screen') media.mediaText = 'not all';
    return document.body.innerText;
  });
  assert.match(onPaper, /MANIPULATIVE/);
  assert.doesNotMatch(onPaper, /Dashboard/);
});
