// The two campaigns that are measured.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const NOTE = 'The tide came in over the pans, and **nobody** rang the bell. '.repeat(16);
export const count = (length, make) => Array.from({ length }, (_, n) => make(n + 1));

/** Ticks go up and down, so that each one changes something. */
export const tick = (n) => ({ type: 'tick_clock', id: '1', by: n % 2 ? 1 : -1 });

/** `times` is how many times the usual 12 clocks, 50 notes and 5,000 journal lines each holds. */
export function makeCampaign(app, name, times) {
  const [draft, file, json] = ['.draft.obverse', '.obverse', '.json'].map((ending) =>
    join(app.home, name + ending),
  );
  const cli = (...words) =>
    execFileSync(app.cli, words, { env: app.env, maxBuffer: 2 ** 28, stdio: 'pipe' });
  app.prepare(draft, [
    ...count(12 * times.clocks, (n) => ({
      type: 'add_clock',
      id: `${n}`,
      name: `Clock ${n}`,
      segments: 8,
    })),
    ...count(50 * times.text, (n) => ({
      type: 'add_note',
      id: `${n}`,
      title: `Note ${n}`,
      body: NOTE,
    })),
  ]);
  const whole = JSON.parse(cli('export', draft, '--format', 'json'));
  whole.journal = count(5000 * times.text - 500, (n) => ({
    ...whole.journal[n % whole.journal.length],
    at: 1_700_000_000 + 60 * n + 600_000 * Math.floor(n / 200),
  }));
  writeFileSync(json, JSON.stringify(whole));
  cli('import', file, json);
  // A whole undo history, as a campaign in use has; then the backup that opening would make.
  app.prepare(file, count(500, tick));
  app.prepare(file, []);
  return file;
}
