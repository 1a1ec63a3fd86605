// The last part of `cargo xtask bench`: a notebook of 200 notes, and one of 2,000. It opens no window.
// docs/speed.md has the method.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Installation } from '../e2e/support/installation.js';
import { TARGET } from '../e2e/support/paths.js';
import { count } from './campaigns.js';
import { Core } from './core.js';
import { figure, median, timed, verdict } from './figures.js';

const RUNS = 5;
const PROSE = 'The lantern swings over the weigh-house, and Renée counts the carts again. ';
const folder = mkdtempSync(join(tmpdir(), 'obverse-'));

/** Every note links to the first, which so has a backlink from each. */
const noteText = (n, notes) => `---
tags: [place, district-${n % 20}]
aliases: [Room ${n}]
---
${PROSE.repeat(12)}

## Ways out

${count(4, (way) => `- [[Note ${((n * 7 + way * 31) % notes) + 1}]]`).join('\n')}
- [[Note 1|The harbour]]

> [!secret] What is hidden
> ${PROSE.repeat(8)}
> - [ ] Clue ${n}

| d6 | Who is here |
| --- | --- |
| 1-3 | A raker |
| 4-6 | A clerk |
`;

function writeNotes(notes) {
  const vault = join(folder, `${notes} notes`);
  for (let n = 1; n <= notes; n++) {
    const district = join(vault, `District ${n % 20}`);
    mkdirSync(district, { recursive: true });
    writeFileSync(join(district, `Note ${n}.md`), noteText(n, notes));
  }
  return vault;
}

async function measure(vault, notes) {
  const app = new Installation(folder, join(TARGET, 'release'), process.env);
  const file = join(app.home, 'Notebook.obverse');
  app.prepare(file, []);
  const sources = [{ file: vault }];
  const imports = await Core.on(app, file, async (core) => ({
    Importing: await timed(() => core.file({ type: 'import', sources })),
    'Importing it again': await timed(() => core.file({ type: 'import', sources })),
  }));
  return Core.on(app, file, async (core) => {
    const search = (text) => core.lookUp({ type: 'search', text });
    // Opening starts to parse the notes, and nobody types a search sooner than this.
    await sleep(1000);
    let hits;
    const first = await timed(async () => ({ hits } = await search('Note 1')));
    const open = () => core.lookUp({ type: 'note_page', id: hits[0].place.id });
    const { backlinks } = (await open()).page;
    if (backlinks.length !== notes - 1) throw new Error(`${backlinks.length} backlinks`);
    const [{ place }] = (await search('Note 150')).hits;
    return {
      ...imports,
      'The first search, a second after opening': first,
      'A search that every note matches': await timed(() => search('renee carts')),
      'Opening a note': await timed(() => core.lookUp({ type: 'note_page', id: place.id })),
      'Opening a note that all the others link to': await timed(open),
    };
  });
}

async function medians(notes) {
  const [vault, runs] = [writeNotes(notes), []];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(vault, notes));
  return Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]);
}

try {
  const [small, large] = [await medians(200), await medians(2000)];
  console.log('\n| Operation | 200 notes | 2,000 notes | Ratio | Target | Met |');
  console.log('| --- | --- | --- | --- | --- | --- |');
  small.forEach(([name, few], row) => {
    const many = large[row][1];
    const [target, met] = name.startsWith('Importing')
      ? ['12×', many / few <= 12]
      : ['1.5×, or 30 ms', many / few <= 1.5 || many < 30];
    const cells = [figure(few, 'ms'), figure(many, 'ms'), figure(many / few, '×')];
    console.log(`| ${[name, ...cells, target, verdict(met)].join(' | ')} |`);
  });
} finally {
  rmSync(folder, { recursive: true });
}
