// A year's campaign: 200 clocks, 100 notes, 5,000 lines, 20 games and 30 MB of photos.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playthrough } from '../e2e/support/harness.js';
import { count, NOTE, tick } from './campaigns.js';
import { Core } from './core.js';

const cli = (app, ...words) =>
  execFileSync(app.cli, words, { env: app.env, maxBuffer: 2 ** 28, stdio: 'pipe' });

/** The export of a campaign that these actions have been played into. */
export function exported(app, actions) {
  const file = join(app.home, 'Draft.obverse');
  app.prepare(file, actions);
  const whole = JSON.parse(cli(app, 'export', file, '--format', 'json'));
  for (const path of [file, join(app.home, 'backups')]) rmSync(path, { recursive: true });
  return whole;
}

/** Makes a campaign file out of exports. */
export function imported(app, name, exports) {
  const file = join(app.home, `${name}.obverse`);
  const sources = exports.map((whole, n) => {
    const source = join(app.home, `part-${n}.json`);
    writeFileSync(source, JSON.stringify(whole));
    return source;
  });
  cli(app, 'import', file, ...sources);
  return file;
}

/** `length` copies of a document, with the ids 1, 2 and so on. */
export const copies = (whole, kind, length, change = () => ({})) => {
  const first = whole.documents.find((document) => kind in document)[kind];
  return count(length, (n) => ({ [kind]: { ...first, id: `${n}`, ...change(n) } }));
};

export const SEED = [
  { type: 'add_clock', id: '1', name: 'The tide', segments: 8 },
  { type: 'add_note', id: '1', title: 'The quay', body: NOTE, shared: true },
  tick(1),
];

/** A 12-megapixel JPEG of 3 MB. The bytes after its end make each one a different picture. */
function photos(app, length) {
  const first = join(app.home, 'photo.jpg');
  const speckled = [
    '-seed',
    '1',
    '-size',
    '1000x750',
    'plasma:',
    '-resize',
    '400%',
    '-attenuate',
    '0.3',
    '+noise',
    'Gaussian',
  ];
  execFileSync('convert', [...speckled, '-define', 'jpeg:extent=3000000', first]);
  const bytes = readFileSync(first);
  return count(length, (n) => {
    const path = join(app.home, `photo-${n}.jpg`);
    writeFileSync(
      path,
      Buffer.concat([bytes, Buffer.alloc(Math.max(0, 3e6 - bytes.length)), Buffer.from(`${n}`)]),
    );
    return path;
  });
}

export async function makeYear(app, times) {
  const seed = exported(app, SEED);
  const games = ['mirrormatch', 'vis-a-vis'].map((name) => {
    const whole = exported(app, playthrough(name));
    for (const { game } of whole.documents) if (game) game.put_away = true;
    return { ...whole, journal: [] };
  });
  const journal = count(5000 * times - 500, (n) => ({
    ...seed.journal.at(-1),
    at: 1_500_000_000 + 60 * n + 600_000 * Math.floor(n / 100),
  }));
  const documents = [...copies(seed, 'clock', 200 * times), ...copies(seed, 'note', 100 * times)];
  const file = imported(app, 'Year', [
    { ...seed, documents, journal },
    ...count(20 * times, (n) => games[n % 2]),
  ]);
  await Core.on(app, file, async (core) => {
    for (const [n, path] of photos(app, 10 * times).entries())
      await core.file({ type: 'add_pictures', note: `${n + 1}`, paths: [path] });
    for (const action of count(500, tick)) await core.act(action);
  });
  return file;
}
