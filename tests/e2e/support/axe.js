import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';

export const AXE = readFileSync(join(ROOT, 'ui/node_modules/axe-core/axe.min.js'), 'utf8');

/** Runs in a page that has axe. With no rules named, it checks all of them. */
export async function violations(runOnly) {
  for (const motion of document.getAnimations()) motion.finish();
  const options = { resultTypes: ['violations'], ...(runOnly && { runOnly }) };
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ''}`),
  );
}
