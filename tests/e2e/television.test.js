// A television's styles are rewritten for an old browser, and must still draw what the projector does.
import assert from 'node:assert/strict';
import { play, RUNS } from './support/displayStates.js';
import { inChromium } from './support/harness.js';
import { atRest } from './support/rest.js';
import { sample } from './support/sweep.js';
import { until } from './support/until.js';

const test = inChromium();

/** Runs in the page: each box. Pages turn by a transform, so this reads places without one. */
const boxes = () =>
  [...document.querySelectorAll('main *:not(svg, svg *, [data-pages], .overlay, .overlay *)')].map(
    (it) => [
      `${it.tagName} ${it.classList}`,
      it.offsetLeft,
      it.offsetTop,
      it.offsetWidth,
      it.offsetHeight,
    ],
  );

for (const name of sample(['prep', 'MirrorMatch', 'Flip', 'a duel'], 1))
  test(`a television lays out as the projector does: ${name}`, async (app) => {
    const gm = await app.startWith([]);
    const projector = await app.openDisplay(gm);
    const television = await app.openLink(await app.linkOf(null), { width: 1920, height: 1080 });
    // A wall of clocks then stays on one page.
    const held = { type: 'frame', framing: { page: 0, clock_page: 0 } };
    await play(app, gm, RUNS[name], 4, async (state) => {
      await gm.act(held);
      await until(async () => {
        for (const screen of [projector, television]) await screen.run(atRest);
        const [wanted, got] = [await projector.run(boxes), await television.run(boxes)];
        const differs = ([, ...sides], place) =>
          sides.some((side, which) => !(Math.abs(side - got[place]?.[which + 1]) <= 4));
        const place = wanted.findIndex(differs);
        assert.equal(place, -1, `${state}: ${wanted[place]} is ${got[place]} on the television`);
      });
    });
  });
