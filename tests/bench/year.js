// The second part of `cargo xtask bench`: a year's campaign, and ten times that. It opens no window.
// docs/speed.md has the method.
import { mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { players } from '../e2e/support/harness.js';
import { Installation } from '../e2e/support/installation.js';
import { TARGET } from '../e2e/support/paths.js';
import { count, NOTE, tick } from './campaigns.js';
import { Core } from './core.js';
import { figure, median, timed, verdict } from './figures.js';
import { copies, exported, imported, makeYear, SEED } from './yearCampaign.js';

const folder = mkdtempSync(join(tmpdir(), 'obverse-'));
const install = () => new Installation(folder, join(TARGET, 'release'), process.env);
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const megabytes = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).reduce((sum, name) => sum + megabytes(join(path, name)), 0)
    : statSync(path).size / 1e6;

let ticks = 0;
const nextTick = (core) => core.act(tick(++ticks));

/** The median of five runs. `work` may return the time at which its background part ended. */
async function usually(work, prepare = () => {}) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    await prepare(run);
    const start = performance.now();
    const { ended } = (await work(run)) ?? {};
    times.push((ended ?? performance.now()) - start);
  }
  return median(times);
}

const untilIdle = async (core) => ({ ended: await core.idle() });
const backUp = (core) => core.file({ type: 'back_up' }).then(() => untilIdle(core));
const exportAs = (core, format) =>
  core.file({ type: 'export', format, path: join(core.app.home, `Year.${format}`) });
const sourcesIn = (app) => [{ file: join(app.home, 'Year.json') }];

/** Fills the backups' folder as seventeen rounds over eight days would. */
async function seventeenBackups(core, file) {
  for (let round = 1; round <= 17; round++) {
    await nextTick(core);
    await backUp(core);
    const numbered = readdirSync(core.backups)
      .map((name) => /^(\d+)-n(\d+)/.exec(name))
      .filter(Boolean);
    const [{ input, 1: at, 2: number }] = numbered.sort((a, b) => b[2] - a[2]);
    renameSync(
      join(core.backups, input),
      join(core.backups, `${at - (18 - round) * 86400}-n${number}.obverse`),
    );
  }
  const { backups } = await core.lookUp({ type: 'backups' });
  if (backups.length !== 17) throw new Error(`${backups.length} backups`);
  return megabytes(core.backups) / megabytes(file);
}

async function growthOfEdits(core, file) {
  let body = NOTE.repeat(102);
  await core.act({ type: 'add_note', id: 'saga', body });
  const before = megabytes(file);
  for (let edit = 0; edit < 500; edit++) {
    const at = (edit * 7919) % body.length;
    body = `${body.slice(0, at)} And then the ${edit}th bell rang. ${body.slice(at)}`;
    await core.act({ type: 'edit_note', id: 'saga', body });
  }
  return megabytes(file) - before;
}

/** What is left of the file once its pictures are deleted and their space is freed. */
async function afterDeletions(core, file, times) {
  const before = megabytes(file);
  for (const id of count(10 * times, String)) await core.act({ type: 'remove_note', id });
  await core.file({ type: 'free_space' });
  return `${figure(before, 'MB')} to ${figure(megabytes(file), 'MB')}`;
}

/** The slowest of the ticks that are made, one after another, until `work` is done. */
async function slowestTick(core, work) {
  let [isDone, slowest] = [false, 0];
  const working = work().finally(() => (isDone = true));
  do slowest = Math.max(slowest, await timed(() => nextTick(core)));
  while (!isDone);
  await working;
  return slowest;
}

async function fetchPictures(core) {
  await core.ask('ask_phones', { request: { type: 'switch_on', address: '127.0.0.1' } });
  const link = new URL((await core.ask('seat_link', { player: null })).url);
  const headers = { Authorization: `Bearer ${link.hash.slice(1)}` };
  const { pictures } = await (await fetch(new URL('/view', link), { headers })).json();
  const notes = await Promise.all(count(30, (n) => core.lookUp({ type: 'note', id: `${n}` })));
  const ids = notes.flatMap(({ note }) => /picture:(\w+)/.exec(note.body)?.[1] ?? []);
  const get = async (n) => {
    const reply = await fetch(new URL(pictures + ids[n % ids.length], link));
    if (!reply.ok) throw new Error(`a picture gave ${reply.status}`);
    await reply.arrayBuffer();
  };
  return () => Promise.all(count(30, get));
}

async function waits(core) {
  const idle = [];
  for (let n = 0; n < 200; n++) idle.push(await timed(() => nextTick(core)));
  const firstBackup = () => {
    rmSync(join(core.backups, 'pictures'), { recursive: true });
    return backUp(core);
  };
  const during = {
    'a JSON export': await slowestTick(core, () => exportAs(core, 'json')),
    'the reading of an import': await slowestTick(core, () =>
      core.ask('preview', { sources: sourcesIn(core.app) }).catch(refusedForItsSize),
    ),
    'a backup of every picture': await slowestTick(core, firstBackup),
    '30 picture fetches': await slowestTick(core, await fetchPictures(core)),
  };
  await core.ask('ask_phones', { request: { type: 'switch_off' } });
  return { idle: median(idle), during };
}

/** Twice the larger campaign has too many clocks, which is found only once all of it is read. */
function refusedForItsSize(error) {
  if (!error.message.includes('The limit is')) throw error;
}

async function operations(core, file) {
  const secret = (run) => [
    { type: 'new_mirror_match', id: `g${run}`, players: ['north', 'east', 'south'] },
    { type: 'mirror_match', game: `g${run}`, move: { type: 'begin' } },
  ];
  const abandon = (run) => ({ type: 'mirror_match', game: `g${run}`, move: { type: 'abandon' } });
  const times = {
    Opening: await usually(
      () => core.open(file),
      () => core.close(),
    ),
    'A tick': await usually(
      () => nextTick(core),
      () => core.idle(),
    ),
    Undo: await usually(() => core.act({ type: 'undo' })),
    'A search': await usually(() => core.lookUp({ type: 'search', text: 'lantern' })),
    'The journal': await usually(() => core.lookUp({ type: 'journal' })),
    'A backup': await usually(
      () => backUp(core),
      () => nextTick(core),
    ),
    'Saving a copy': await usually(() => core.file({ type: 'save_copy', path: `${file}.copy` })),
  };
  for (const [name, format] of Object.entries({
    JSON: 'json',
    Markdown: 'markdown',
    HTML: 'html',
    CSV: 'csv',
  }))
    times[`Exporting ${name}`] = await usually(() => exportAs(core, format));
  times['A purge, with its 17 backups'] = await usually(
    (run) => core.act(abandon(run)).then(() => untilIdle(core)),
    async (run) => {
      for (const action of secret(run)) await core.act(action);
    },
  );
  return times;
}

/** Imports the campaign's export into an empty one, in a core that has done nothing else. */
async function importing(from) {
  const [times, peaks] = [[], []];
  for (let run = 0; run < 3; run++) {
    const app = install();
    const file = join(app.home, 'Empty.obverse');
    app.prepare(file, []);
    await Core.on(app, file, async (core) => {
      times.push(await timed(() => core.file({ type: 'import', sources: sourcesIn(from) })));
      peaks.push(core.peakMegabytes);
    });
    rmSync(app.home, { recursive: true });
  }
  return [median(times), Math.max(...peaks)];
}

/** Shapes of campaign that would show any time that grows with the square. */
async function shapes(times) {
  const app = install();
  const seed = exported(app, [...SEED, ...players('North')]);
  const [length, empty] = [200 * times, { filled: 0, segments: 1 }];
  const chain = (n) => ({
    dial: empty,
    race: 'All',
    links: n < length ? [{ to: `${n + 1}`, effect: 'tick' }] : [],
  });
  const stars = () => ({ body: '*1* '.repeat(2500 * times) });
  const documents = [...copies(seed, 'clock', length, chain), ...copies(seed, 'note', 1, stars)];
  return Core.on(
    app,
    imported(app, 'Shapes', [{ ...seed, documents, journal: [] }]),
    async (core) => ({
      'A tick that fills a race of linked clocks': await usually(
        () => core.act(tick(1)),
        (run) => run && core.act({ type: 'undo' }),
      ),
      'A Markdown recap of nothing but emphasis': await usually(() => exportAs(core, 'markdown')),
    }),
  );
}

async function measure(times) {
  const app = install();
  const file = await makeYear(app, times);
  const exportPeak = await Core.on(app, file, (core) =>
    exportAs(core, 'json').then(() => core.peakMegabytes),
  );
  const [importTime, importPeak] = await importing(app);
  return Core.on(app, file, async (core) => ({
    peaks: [exportPeak, importPeak],
    backups: await seventeenBackups(core, file),
    ...(await waits(core)),
    times: {
      ...(await operations(core, file)),
      'Importing JSON': importTime,
      ...(await shapes(times)),
    },
    growth: await growthOfEdits(core, file),
    freed: await afterDeletions(core, file, times),
  }));
}

try {
  const both = [await measure(1), await measure(10)];
  const row = (name, pick, unit, most, target) =>
    print(
      name,
      ...both.map((one) => figure(pick(one), unit)),
      target,
      verdict(both.every((one) => pick(one) <= most)),
    );
  console.log('| Measure | A year | Ten times | Target | Met |\n| --- | --- | --- | --- | --- |');
  row('17 backups on disk, against the campaign', (one) => one.backups, '×', 2, '2×');
  row('Growth after 500 edits of a 100 kB note', (one) => one.growth, 'MB', 5, '5 MB');
  print(
    'The file, after deleting its pictures and freeing the space',
    ...both.map((one) => one.freed),
    '',
    '',
  );
  row('Peak memory of a JSON export', (one) => one.peaks[0], 'MB', 250, '250 MB');
  row('Peak memory of a JSON import', (one) => one.peaks[1], 'MB', 250, '250 MB');
  print('The median tick, when idle', ...both.map((one) => figure(one.idle, 'ms')), '', '');
  for (const work of Object.keys(both[0].during))
    row(
      `The slowest tick during ${work}, against that`,
      (one) => one.during[work] / one.idle,
      '×',
      10,
      '10×',
    );

  console.log(
    '\n| Operation | A year | Ten times | Ratio | Within 12× |\n| --- | --- | --- | --- | --- |',
  );
  for (const name of Object.keys(both[0].times)) {
    const [year, ten] = both.map((one) => one.times[name]);
    print(
      name,
      figure(year, 'ms'),
      figure(ten, 'ms'),
      figure(ten / year, '×'),
      verdict(ten / year <= 12),
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
