// A game is one object, so a page that imports the game registry would bundle every screen of
// every game. This plugin gives the display and the phones their own copies of the registry, in
// which the parts that they never use are null.
import type { Plugin } from 'vite';

const GM_ONLY = ['New.svelte', 'Screen.svelte', 'printables'];

/** For each folder of `src`, the imports of a game's `index.ts` that it does without. */
const LEFT_OUT: Record<string, string[]> = {
  display: [...GM_ONLY, 'Seat.svelte', 'summary'],
  phone: [...GM_ONLY, 'Stage.svelte'],
};

/** The files that lead from the registry to a game's parts. */
const REGISTRY_FILE = /\/src\/games\/(registry|lessons|([^/]+\/)?index)\.ts$/;
const EMPTY = '\0left-out-game-part';

export function gameParts(): Plugin {
  let src = '';
  return {
    name: 'game-parts',
    enforce: 'pre',
    configResolved: ({ root }) => void (src = `${root}/src/`),
    async resolveId(source, importer, options) {
      if (!importer?.startsWith(src)) return null;
      const [path = '', copy] = importer.slice(src.length).split('?for=');
      const page = copy ?? path.split('/')[0] ?? '';
      const leftOut = LEFT_OUT[page];
      if (!leftOut) return null;
      if (copy && leftOut.some((part) => source === `./${part}`)) return EMPTY;
      const found = await this.resolve(source, importer, options);
      return found && REGISTRY_FILE.test(found.id) ? `${found.id}?for=${page}` : found;
    },
    load: (id) =>
      id === EMPTY ? 'export default null; export const summary = null, printables = null;' : null,
  };
}
