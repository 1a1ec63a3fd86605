// Measures through obverse-cli. The cases are run in turn, so that noise affects them equally.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { TARGET } from '../e2e/support/paths.js';
import { tick } from './campaigns.js';

/** From starting the program to its first reply, and from each request to its reply. */
async function play(app, file, ticks) {
  const started = performance.now();
  const child = spawn(app.cli, ['play', file], { env: app.env });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (request) => {
    const asked = performance.now();
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { value } = await replies.next();
    if (!value.startsWith('{"ok":true')) throw new Error(value);
    return performance.now() - asked;
  };
  await ask({});
  const times = { opening: performance.now() - started, ticks: [] };
  for (let n = 1; n <= ticks; n++) times.ticks.push(await ask({ do: tick(n) }));
  child.stdin.end();
  await once(child, 'exit');
  return times;
}

export async function measureCli(app, files) {
  const samples = { bare: [], tick: {}, opening: {} };
  for (let round = 0; round < 15; round++) {
    const bare = execFileSync(join(TARGET, 'release/examples/bare_commit'), [
      join(app.home, 'bare'),
    ]);
    samples.bare.push(...String(bare).trim().split('\n').map(Number));
    for (const [name, file] of Object.entries(files)) {
      const { opening, ticks } = await play(app, file, 100);
      (samples.opening[name] ??= []).push(opening);
      (samples.tick[name] ??= []).push(...ticks);
    }
  }
  return samples;
}
