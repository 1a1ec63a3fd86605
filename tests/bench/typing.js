// How soon a key that is typed into a long note is painted.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { count } from './campaigns.js';
import { median } from './figures.js';

export const TWO_FRAMES = 33;

const section = (n) => `## Day ${n}

The tide came in over the pans, and **nobody** rang the bell at [[The harbour]]. %%Ilse cut the rope.%% #salt

- [ ] Count the boats, or roll \`dice: 2d6\`
- Ask at *the ferry*

> [!secret] Under the pier
> - [ ] The ledger is in the net loft

`;
const LONG_NOTE = count(1000, section).join('').slice(0, 200_000);
const WORDS = 'and then the fog came down over the water, so that nobody saw. '.repeat(3);

/** Runs in the page: notes how long after each key the frame that shows its letter is done. */
function watchKeys() {
  window.keyPaints = [];
  let pressed;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
  addEventListener('input', () => {
    const from = pressed;
    requestAnimationFrame(() => setTimeout(() => window.keyPaints.push(performance.now() - from)));
  });
}

/** Types in the middle of a shared 200 kB note, which is saved meanwhile as usual. */
export async function keyToPaint(app) {
  const file = join(app.home, 'Long note.obverse');
  app.prepare(file, [
    { type: 'add_note', id: 'long', title: 'Log', body: LONG_NOTE, shared: true },
  ]);
  const gm = await app.start(file);
  for (const name of ['Prep', 'Log', 'Write', 'The note’s text']) await gm.click(name);
  await sleep(2000);
  await gm.run(watchKeys);
  await gm.hurry(WORDS, 120);
  await sleep(500);
  const paints = (await gm.run(() => window.keyPaints)).sort((a, b) => a - b);
  await gm.sees(WORDS);
  assert.equal(paints.length, WORDS.length);
  await app.kill();
  return {
    'Key to painted in a 200 kB note': median(paints),
    'The 95th percentile of those keys': paints[Math.floor(paints.length * 0.95)],
  };
}
