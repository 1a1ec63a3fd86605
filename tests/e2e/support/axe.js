import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';
import { whileStill } from './rest.js';

const AXE = readFileSync(join(ROOT, 'ui/node_modules/axe-core/axe.min.js'), 'utf8');

/** Runs in a page that has axe. */
async function runAxe(runOnly) {
  const options = { resultTypes: ['violations'], ...(runOnly && { runOnly }) };
  const { violations } = await window.axe.run(options);
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ''}`),
  );
  return { faults };
}

/** What axe finds on a page. With no rules named, it checks all of them. */
export async function violations(page, rules = null) {
  if (!(await page.run(() => !!window.axe))) await page.load(AXE);
  return (await whileStill(page, () => page.run(runAxe, rules))).faults;
}
