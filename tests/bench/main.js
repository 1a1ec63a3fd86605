// `cargo xtask bench`. docs/speed.md has the method.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../e2e/support/app.js';
import { TARGET } from '../e2e/support/paths.js';
import { makeCampaign } from './campaigns.js';
import { measureCli } from './cli.js';
import { median, row, under } from './figures.js';
import { keyToPaint, TWO_FRAMES } from './typing.js';
import { benchDesktop, changePage, clickToPaint, launch, megabytes } from './windows.js';

const FRAME = 16.7;
const desktop = await benchDesktop();
const app = new App(desktop, join(TARGET, 'release'));
const empty = new App(desktop, join(TARGET, 'release/examples'), 'empty');
try {
  const usual = makeCampaign(app, 'Usual', { clocks: 1, text: 1 });
  const wordy = makeCampaign(app, 'Wordy', { clocks: 1, text: 10 });
  const large = makeCampaign(app, 'Large', { clocks: 10, text: 10 });
  console.log(
    '| Measure | Obverse | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |',
  );

  const { bare, tick, opening } = await measureCli(app, { usual, wordy, large });
  row(
    'A saved action through `obverse-cli play`, against a bare commit',
    tick.usual,
    bare,
    'ms',
    3,
  );
  row(
    'That with ten times the journal and notes, against the usual',
    tick.wordy,
    tick.usual,
    'ms',
    1.25,
  );
  row(
    'Opening the large campaign in `obverse-cli`, against the usual',
    opening.large,
    opening.usual,
    'ms',
    1.5,
  );

  const runs = { empty: [empty], usual: [app, usual], large: [app, large] };
  const [launches, memory] = [{}, {}];
  for (let round = 0; round < 9; round++)
    for (const [name, [program, ...options]] of Object.entries(runs)) {
      (launches[name] ??= []).push((await launch(program, ...options))[1]);
      await sleep(1500);
      (memory[name] ??= []).push(megabytes(program));
      await program.kill();
    }
  row(
    'Launch to a usable campaign, against the empty window',
    launches.usual,
    launches.empty,
    'ms',
    1.5,
  );
  row('Launch on the large campaign, against the usual', launches.large, launches.usual, 'ms', 1.5);
  row('Memory with one window, against the empty one', memory.usual, memory.empty, 'MB', 1.25);

  for (const [measure, time] of Object.entries(await keyToPaint(app)))
    under(measure, time, 'ms', TWO_FRAMES);

  for (const [clocks, file] of [
    [12, usual],
    [120, large],
  ]) {
    const [gm] = await launch(app, file);
    row(
      `Click to saved and painted on the display, ${clocks} clocks, against a bare commit and a frame`,
      await clickToPaint(gm, await app.openDisplay(gm)),
      median(bare) + FRAME,
      'ms',
      1.25,
    );
    await app.kill();
  }

  const pages = Object.entries(await changePage((await launch(app, large))[0]));
  await app.kill();
  const byTime = pages.map(([name, times]) => [median(times), name]).sort((a, b) => a[0] - b[0]);
  for (const [which, [time, name]] of [
    ['quickest', byTime[0]],
    ['slowest', byTime.at(-1)],
  ])
    under(`Changing page in the large campaign, the ${which} (${name})`, time, 'ms', 100);
} finally {
  await app.kill();
  await empty.kill();
  await desktop.stop();
}
