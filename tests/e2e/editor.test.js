// Writing a note: the editor's keys and toolbar, and what keeps typing safe.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { clock, inBothEngines, upTo } from './support/harness.js';
import { PAUSE } from './support/pace.js';
import { KEY } from './support/page.js';
import { ROOT } from './support/paths.js';
import { until } from './support/until.js';

const test = inBothEngines();

const TEXT = 'The note’s text';
const PICTURE = join(ROOT, 'icons/32x32.png');

const note = (id, body, shared = false) => ({ type: 'add_note', id, title: id, body, shared });

/** Opens a note, and puts the caret at its end. */
async function write(gm, title) {
  for (const name of ['Prep', title, 'Write', TEXT]) await gm.click(name);
  await gm.chord(KEY.control, KEY.end);
}

const lookUp = (gm, query) =>
  gm.run(
    (query) => (window.testCore ?? window.__TAURI_INTERNALS__).invoke('look_up', { query }),
    query,
  );

const savedBody = async (gm, id) => (await lookUp(gm, { type: 'note', id })).note.body;

const isSaved = (gm, id, expected) =>
  until(async () => assert[expected.test ? 'match' : 'equal'](await savedBody(gm, id), expected));

const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
const pictureWidths = () =>
  [...document.querySelectorAll('.md-picture')].map((it) => it.naturalWidth);

const paste = (gm, copied) =>
  gm.run(({ text, picture }) => {
    const clipboardData = new DataTransfer();
    if (text) clipboardData.setData('text/plain', text);
    else clipboardData.items.add(new File([new Uint8Array(picture)], '', { type: 'image/png' }));
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, copied);

/** Takes the first suggestion. The list ignores an Enter that comes as it opens. */
async function accept(gm, first) {
  await until(async () => assert.equal((await gm.run(texts, '.cm-completionLabel'))[0], first));
  await sleep(150);
  await gm.press(KEY.enter);
}

test('a note is written with keys, toolbar and suggestions, searched, and left by a link', async (app) => {
  const gm = await app.startWith([
    clock('Alarm', 4),
    note('Harbour', '# Piers\n\n## Net loft\n\n#smuggling'),
    note('Plan', 'Renée and RENEE’s box.\r\n\r\n', true),
  ]);
  await write(gm, 'Plan');
  // B, X and D are shortcuts outside a field.
  await gm.click('Heading');
  await gm.press('bxd', KEY.enter, '1. ');
  await gm.chord(KEY.control, 'b');
  await gm.press('one');
  await gm.chord(KEY.control, 'b');
  await gm.press(KEY.enter, 'at [[har');
  await accept(gm, 'Harbour');
  await gm.press(' #smu');
  await accept(gm, '#smuggling');
  await gm.press(KEY.enter, KEY.tab, '[[Harbour#net');
  await accept(gm, 'Net loft');
  await gm.press(' %%a lie%% ');

  await gm.click('Clock to tick');
  await accept(gm, 'Alarm');
  await gm.click('Clue');
  await gm.press('A [[key', KEY.enter, KEY.enter, 'A map');
  const secrets = ['%%a lie%%', '> [!secret]', '> - [ ] A [[key]]', '> - [ ] A map'];
  await gm.reads(texts, secrets, '.md-secret');
  await gm.reads(texts, ['# bxd', '**one**', '`clock: Alarm`'], '.md-h1, .md-bold, .md-live');

  await gm.chord(KEY.control, 'f');
  await gm.press('renee');
  await gm.sees('1 of 2');
  await gm.click('Replace with');
  await gm.press('Ilse');
  await gm.click('Replace all');
  await gm.click('Stop finding');
  const lines = [
    'Ilse and Ilse’s box.',
    '',
    '# bxd',
    '1. **one**',
    '2. at [[Harbour]] #smuggling',
    '    1. [[Harbour#Net loft]] %%a lie%% `clock: Alarm`',
    '',
    '> [!secret]',
    '> - [ ] A [[key]]',
    '> - [ ] A map',
  ];
  await isSaved(gm, 'Plan', lines.join('\r\n'));

  // A change from elsewhere appears, and the caret stays with its words.
  await gm.sees('Harbour City Saved');
  await gm.chord(KEY.control, KEY.end);
  await gm.act({ type: 'edit_note', id: 'Plan', body: ['Dusk.', ...lines].join('\r\n') });
  await gm.sees('Dusk.');
  await gm.press(' of [[Harbour]]');
  await gm.run(() => {
    const link = [...document.querySelectorAll('.md-link')].at(-1);
    const { x, y } = link.getBoundingClientRect();
    const press = { clientX: x + 30, clientY: y + 8, ctrlKey: true, metaKey: true, bubbles: true };
    link.dispatchEvent(new MouseEvent('mousedown', press));
  });
  await gm.sees('Piers Net loft');
  await isSaved(gm, 'Plan', /^Dusk\..*A map of \[\[Harbour\]\]$/s);
});

test('a secret that loses its mark in a shared note stays from the table until the GM agrees', async (app) => {
  const body = 'The bell rang. %%Ilse lies%%';
  const gm = await app.startWith([
    note('Bell', body, true),
    { type: 'show', what: { type: 'note', id: 'Bell' } },
  ]);
  const display = await app.openDisplay(gm);
  await write(gm, 'Bell');
  await gm.sees('The table can read this note');
  const breakMark = async () => {
    await gm.click(TEXT);
    await gm.chord(KEY.control, KEY.end);
    await gm.press(KEY.left.repeat('Ilse lies%%'.length), KEY.backspace);
    await gm.sees('the table would see words that were secret');
  };
  await breakMark();
  await gm.sees('Some text is not saved');
  await gm.press('%');
  await gm.sees('The table can read this note');

  // Esc covers it, and leaving the field does not show it.
  await breakMark();
  await gm.press(KEY.escape);
  await gm.sees('Some text is not saved');
  assert.doesNotMatch(await gm.text(), /Ilse/);
  await gm.press('u');
  await gm.sees('Ilse');
  assert.equal(await savedBody(gm, 'Bell'), body);
  assert.doesNotMatch(await display.html(), /Ilse/);
  await gm.click('Let the table see them');
  await display.sees('Ilse lies');

  // Leaving the page neither drops the text nor shows it.
  await gm.act({ type: 'edit_note', id: 'Bell', body });
  await gm.sees('%%Ilse');
  await breakMark();
  await gm.click('Clocks');
  await gm.sees('now private');
  await isSaved(gm, 'Bell', 'The bell rang. %Ilse lies%%');
  assert.doesNotMatch(await display.html(), /Ilse/);
  await until(async () => assert.doesNotMatch(await display.html(), /Ilse|bell rang/));
});

test.inChromium(
  'the table gets no word of a secret that is typed or pasted slowly',
  async (app) => {
    const gm = await app.startWith([
      note('Bell', 'The bell rang.\n\n%%Zed%%', true),
      { type: 'show', what: { type: 'note', id: 'Bell' } },
    ]);
    const display = await app.openDisplay(gm);
    await display.sees('The bell rang.');
    await display.run(() => {
      window.shown = '';
      const watcher = new MutationObserver(() => (window.shown += document.body.textContent));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await write(gm, 'Bell');
    await gm.chord(KEY.control, KEY.home);
    await gm.press(KEY.end);
    // Each pause is long enough for a save.
    for (const keys of [' %', '%Zed', `%%${KEY.enter}> [!sec`, 'ret] Zed']) {
      await gm.press(keys);
      await sleep(900);
    }
    await paste(gm, { text: '\nZed one\n\n# Zed two' });
    await gm.chord(KEY.control, KEY.home);
    await paste(gm, { text: 'Dusk. ' });
    await display.sees('Dusk. The bell rang.');
    assert.doesNotMatch(await display.run(() => window.shown), /Zed|%|sec/);
    assert.equal((await savedBody(gm, 'Bell')).match(/Zed/g).length, 5);
  },
);

test.inChromium('the words left untinted are those that the table gets', async (app) => {
  const STARTS = [
    '',
    '',
    '> ',
    '> > ',
    '- ',
    '  > ',
    '# ',
    '> [!secret] ',
    '> > [!GM]- ',
    '- > [!dm] ',
  ];
  const MARKS = [' ', ' ', ' ', ' ', ' %% ', ' %% ', ' <!-- ', ' --> ', ' ` ', ' [!secret] '];
  const ENDS = ['\n', '\n', '\n\n', '\n\n', '\n```\n', '\n---\n'];
  let [seed, words] = [1, 0];
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const line = () => `${pick(STARTS)}w${words++}${pick(MARKS)}w${words++}${pick(ENDS)}`;
  const wordsIn = (text) => text.match(/\bw\d+/g) ?? [];

  const gm = await app.startWith([note('Mixed', 'a')]);
  await write(gm, 'Mixed');
  for (let round = 0; round < 40; round++) {
    const body = pick(['', '', '', '---\na: ', '---\n']) + Array.from({ length: 6 }, line).join('');
    await gm.act({ type: 'edit_note', id: 'Mixed', title: `Mix ${round}`, body });
    await gm.sees(`w${words - 1}`);
    const tinted = wordsIn((await gm.run(texts, '.md-secret')).join(' '));
    const { page } = await lookUp(gm, { type: 'note_page', id: 'Mixed' });
    const open = wordsIn(body).filter((word) => !tinted.includes(word));
    assert.deepEqual(open, wordsIn(page.table_html), body);
  }
});

test.inChromium(
  'typing outlasts a change from elsewhere, undo, a refusal and quitting',
  async (app) => {
    let gm = await app.startWith([note('Log', 'See [[Pier]].\n'), note('Pier', 'Wet.')]);
    const page = gm.driver.playwright;
    await write(gm, 'Log');
    await page.keyboard.type('Fog');
    await app.ask('act', { action: { type: 'edit_note', id: 'Pier', title: 'Quay' } });
    await isSaved(gm, 'Log', 'See [[Quay]].\nFog');

    await gm.press(' came');
    await gm.chord(KEY.control, 'z');
    await isSaved(gm, 'Log', 'See [[Quay]].\nFog');
    await gm.press(' fell');
    await gm.click('Quay');
    await isSaved(gm, 'Log', 'See [[Quay]].\nFog fell');

    await write(gm, 'Log');
    await gm.press(' fast');
    await paste(gm, { text: ' and on\n'.repeat(140_000) });
    await gm.sees('at most 1 MB');
    await gm.sees('Some text is not saved');
    await gm.chord(KEY.control, 'z');
    await page.keyboard.type('er');
    await page.keyboard.press('Control+q').catch(() => assert.ok(!app.running));
    await until(() => assert.ok(!app.running));
    gm = await app.start(app.file);
    assert.equal(await savedBody(gm, 'Log'), 'See [[Quay]].\nFog fell faster');
  },
);

test.onDesktop('a picture is pasted from the system’s clipboard', async (app) => {
  const gm = await app.startWith([note('Map', 'North %%here')]);
  await write(gm, 'Map');
  const copyAtNextKey = (bytes) => {
    const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
    const copy = () => navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    addEventListener('keydown', () => (window.copied = copy()), { once: true });
  };
  await gm.run(copyAtNextKey, [...readFileSync(PICTURE)]);
  await gm.press(' ');
  await gm.run(() => window.copied);
  await gm.chord(KEY.control, 'v');
  await isSaved(gm, 'Map', /^North %%here !\[.*\]\(picture:\w+\)$/);
  await gm.reads(pictureWidths, [32]);
});

test.inChromium(
  'the editor loads on first use, and no key is lost to that or to a picture',
  async (app) => {
    const gm = await app.startWith([note('Map', 'North\r\n\r\nSouth')]);
    const page = gm.driver.playwright;
    const loaded = () => performance.getEntriesByType('resource').map(({ name }) => name);
    assert.match(String(await gm.run(loaded)), /assets\/index-/);
    assert.doesNotMatch(String(await gm.run(loaded)), /assets\/Editor-/);
    let deliver;
    const delivered = new Promise((resolve) => (deliver = resolve));
    await page.route('**/Editor-*.js', (route) => delivered.then(() => route.fallback()));
    for (const name of ['Prep', 'Map', 'Write']) await gm.click(name);
    await page.locator('main textarea').click();
    await gm.chord(KEY.control, KEY.end);
    await gm.press(KEY.home, 'Ea');
    deliver();
    await gm.find(TEXT);
    await gm.press('st ');

    // A word from an input method, with a save while it is being composed.
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', {
      text: 'ひがし',
      selectionStart: 3,
      selectionEnd: 3,
    });
    await isSaved(gm, 'Map', /ひがし/);
    await session.send('Input.insertText', { text: '東' });
    await isSaved(gm, 'Map', 'North\r\n\r\nEast 東South');

    await app.whileSlow(async () => {
      await paste(gm, { picture: [...readFileSync(PICTURE)] });
      await until(() => assert.ok(app.requests.some(({ errand }) => errand)));
      await page.keyboard.type('West');
    });
    await isSaved(gm, 'Map', /^North\r\n\r\nEast 東\s*!\[.*\]\(picture:\w+\)\s*WestSouth$/);
    await gm.chord(KEY.control, KEY.home);
    await gm.run((path) => window.testCore.emit('watch_drops', [path]), PICTURE);
    await isSaved(gm, 'Map', /^!\[.*\]\(picture:\w+\)North/);
    await gm.reads(pictureWidths, [32, 32]);
  },
);

test.inChromium(
  'a face-down note is written by keyboard, and turns over when it is left',
  async (app) => {
    const game = upTo('mirrormatch', 'set_dream');
    const { id } = game.find(({ type }) => type === 'new_mirror_match');
    const gm = await app.startWith([
      ...game,
      note('Tied', ''),
      { type: 'tie_note', id: 'Tied', game: id },
    ]);
    for (const name of ['Prep', 'A face-down note', 'Write The note']) await gm.click(name);
    await gm.press(KEY.enter, 'Ilse is ');
    await gm.click('Bold');
    await gm.press('cruel');
    await gm.sees('Ilse is **cruel**');
    await gm.click('Clocks');
    await isSaved(gm, 'Tied', 'Ilse is **cruel**');
    assert.doesNotMatch(await gm.html(), /cruel/);
  },
);

test.inChromium(
  'the outline moves the caret, and a first secret is not covered as it is typed',
  async (app) => {
    const gm = await app.startWith([
      note('Log', `# One\n${'\nFog.\n'.repeat(60)}\n# Two\n\nEnd.`, true),
    ]);
    await write(gm, 'Log');
    await gm.click('Two');
    await gm.press(' bells', KEY.escape);
    await isSaved(gm, 'Log', /# Two bells\n/);
    await gm.press(KEY.escape);
    await gm.find('Uncover');
    await gm.click(TEXT);
    await gm.press(KEY.end, ' %%Ilse lies');
    await isSaved(gm, 'Log', /%%Ilse lies%%/);
    await gm.find('Uncover');
    await gm.press(KEY.escape);
    await gm.lacks(/Ilse/);
  },
);

test('keys pressed straight after Write go into the note, unless its secrets are covered', async (app) => {
  const gm = await app.startWith([note('Plan', 'Rope'), note('Plot', 'Tar %%fire%%', true)]);
  for (const name of ['Prep', 'Plan']) await gm.click(name);
  await gm.sees('Rope');
  await gm.click('Write');
  await gm.press(' box');
  await isSaved(gm, 'Plan', 'Rope box');
  await gm.click('Plot');
  await gm.press(KEY.escape);
  await gm.click('Write');
  await until(async () => assert.equal((await gm.run(texts, '.cm-content')).length, 1));
  assert.equal(await gm.run(() => !!document.activeElement.closest('.writer')), false);
  await gm.reads(texts, ['%%fire%%'], '.writer[data-secret] .md-secret');
});

test.inChromium(
  'a Write that comes before the note has arrived still takes the keys',
  async (app) => {
    const gm = await app.startWith([note('Plan', 'Rope')]);
    await gm.click('Prep');
    await app.whileSlow(async () => {
      await gm.click('Plan');
      await sleep(PAUSE);
      await gm.driver.playwright.getByRole('button', { name: 'Write', exact: true }).click();
    });
    await gm.isFocusedOn(TEXT);
    await gm.press(' box');
    await isSaved(gm, 'Plan', 'Rope box');
  },
);
