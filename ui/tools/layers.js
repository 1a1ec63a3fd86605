// The order of the folders in ui/src, as zones for ESLint's `no-restricted-paths`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SRC = fileURLToPath(new URL('../src', import.meta.url));

/**
 * Each folder's subfolders, lowest first. A subfolder may import only from those before it, and
 * never from its parent's own files, so folders cannot form a cycle. `*` stands for the subfolders
 * that are not named, which may not import each other.
 */
const ORDER = {
  '.': ['protocol', 'bindings', 'styles', 'lib', 'components', 'games', 'display', '*'],
  lib: ['backend', 'browser', '*'],
  components: ['layout', 'controls', 'dice', 'cards', '*'],
  games: ['kit', '*'],
  gm: ['state', 'commands', 'widgets', 'clocks', 'palette', '*', 'screens'],
};

export function layerZones(folder = '.') {
  const order = ORDER[folder] ?? ['*'];
  const rank = (name) => order.indexOf(order.includes(name) ? name : '*');
  const entries = readdirSync(join(SRC, folder), { withFileTypes: true });
  const subfolders = entries.filter((entry) => entry.isDirectory() && entry.name !== 'bindings');
  return subfolders.flatMap(({ name }) => {
    const path = folder === '.' ? name : `${folder}/${name}`;
    const forbidden = entries.filter(
      (other) => other.name !== name && (other.isFile() || rank(other.name) >= rank(name)),
    );
    const zones = forbidden.map((other) => ({
      target: join(SRC, path),
      from: join(SRC, folder, other.name),
      message: `${path} may not import from ${other.name}. See ui/tools/layers.js.`,
    }));
    return [...zones, ...layerZones(path)];
  });
}
