// Measures of the real windows, and of the empty one beside them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Desktop } from '../e2e/support/desktop.js';
import { until } from '../e2e/support/until.js';

export async function benchDesktop() {
  const desktop = new Desktop();
  // The baseline gets the settings that the app would choose with no graphics card.
  desktop.env.JSC_forceMiniVMMode ??= '1';
  desktop.env.WEBKIT_DISABLE_DMABUF_RENDERER ??= '1';
  await desktop.start();
  return desktop;
}

const total = (app, file, read) =>
  app.processes().reduce((sum, pid) => sum + read(readFileSync(`/proc/${pid}/${file}`, 'utf8')), 0);

export const megabytes = (app, kind = 'Pss') =>
  total(app, 'smaps_rollup', (text) => new RegExp(`^${kind}:\\s+(\\d+)`, 'm').exec(text)[1] / 1024);

/** Returns the window, and the milliseconds from starting the program to its first usable paint. */
export async function launch(app, ...options) {
  const page = await app.start(...options);
  const usable = () => performance.timeOrigin + performance.getEntriesByName('usable')[0].startTime;
  return [page, (await until(() => page.run(usable))) - app.startedAt];
}

export async function percentOfCore(app, seconds) {
  const ticks = () =>
    total(app, 'stat', (text) => {
      const fields = text.split(') ')[1].split(' ');
      return Number(fields[11]) + Number(fields[12]);
    });
  const before = ticks();
  await sleep(seconds * 1000);
  // Linux counts a hundred ticks to the second.
  return (ticks() - before) / seconds;
}

/** Runs in the page: notes when each change of a clock has been painted. */
function watchPaints() {
  window.paints = [];
  const note = () => window.paints.push(performance.timeOrigin + performance.now());
  const changed = new MutationObserver(() => requestAnimationFrame(() => setTimeout(note)));
  changed.observe(document.body, { subtree: true, attributeFilter: ['aria-valuenow'] });
}

/** Runs in the page. With no pause, each click waits only for the last to be answered. */
function clickAway(count, pause) {
  [window.clicks, window.clicked] = [[], 0];
  const button = (verb) => document.querySelector(`[aria-label="${verb} Clock 1"]`);
  const rest = (ms) => new Promise((wake) => setTimeout(wake, ms));
  void (async () => {
    for (let n = 0; n < count; n++) {
      if (pause) window.clicks.push(performance.timeOrigin + performance.now());
      ((n % 2 && button('Wind back')) || button('Advance')).click();
      await rest(pause && pause + ((n * 7) % 17));
      while (document.body.dataset.busy === 'true') await rest(0);
    }
    window.clicked = count;
  })();
}

export async function click(page, count, pause) {
  await page.run(clickAway, count, pause);
  await sleep(count * pause);
  while ((await page.run(() => window.clicked)) !== count) await sleep(1000);
  return page.run(() => window.clicks);
}

export async function clickToPaint(clicker, painter) {
  await painter.settled();
  await sleep(1000);
  await painter.run(watchPaints);
  const clicks = await click(clicker, 30, 450);
  const paints = await painter.run(() => window.paints);
  assert.equal(paints.length, clicks.length);
  return clicks.map((at, place) => paints[place] - at);
}

/** Runs in the page: goes to each page in turn, and times the first paint after the click. */
function visitPages(rounds) {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const links = [...document.querySelectorAll('nav[aria-label="Campaign"] button:not(.quiet)')];
  void (async () => {
    const times = {};
    for (let round = 0; round < rounds; round++)
      for (const link of [...links.slice(1), links[0]]) {
        await new Promise((wake) => setTimeout(wake, 900));
        const start = performance.now();
        link.click();
        await painted();
        (times[link.textContent.trim()] ??= []).push(performance.now() - start);
      }
    window.pageTimes = times;
  })();
}

/** The samples for each page, by its name. */
export async function changePage(page) {
  await page.run(visitPages, 5);
  for (;;) {
    await sleep(5000);
    const times = await page.run(() => window.pageTimes);
    if (times) return times;
  }
}
