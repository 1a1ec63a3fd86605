// Idle time, and memory after a long evening. docs/speed.md has the method.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../e2e/support/app.js';
import { TARGET } from '../e2e/support/paths.js';
import { makeCampaign } from './campaigns.js';
import { row, under } from './figures.js';
import { benchDesktop, click, clickToPaint, launch, megabytes, percentOfCore } from './windows.js';

const desktop = await benchDesktop();
const app = new App(desktop, join(TARGET, 'release'));
try {
  const usual = makeCampaign(app, 'Usual', { clocks: 1, text: 1 });
  for (let run = 1; run <= 3; run++) {
    const [gm] = await launch(app, usual);
    await clickToPaint(gm, await app.openDisplay(gm));
    await sleep(3000);
    if (run === 1)
      under('Idle with the display open', await percentOfCore(app, 20), '% of a core', 1);
    const [before, ownBefore] = [megabytes(app), megabytes(app, 'Pss_Anon')];
    await click(gm, 10_000, 0);
    await sleep(10_000);
    row(
      `Memory after 10,000 actions, against before, run ${run}`,
      megabytes(app),
      before,
      'MB',
      1.15,
    );
    row('That without the code of libraries', megabytes(app, 'Pss_Anon'), ownBefore, 'MB', 1.15);
    await app.kill();
  }
} finally {
  await app.kill();
  await desktop.stop();
}
