// Each test lints a violation in place of a real file, without writing anything.
import { ESLint } from 'eslint';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { SRC } from './layers.js';

// Loading ESLint's parsers is slow on a busy computer.
vi.setConfig({ testTimeout: 120_000 });

const eslint = new ESLint({
  cwd: join(SRC, '../..'),
  overrideConfigFile: 'ui/eslint.config.js',
});

async function brokenRules(file: string, code: string): Promise<(string | null)[]> {
  const results = await eslint.lintText(code, { filePath: join(SRC, file) });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

function importing(file: string, source: string): Promise<(string | null)[]> {
  const code = `import thing from '${source}';\nvoid thing;\n`;
  return brokenRules(file, file.endsWith('.ts') ? code : `<script lang="ts">\n${code}</script>\n`);
}

test('an import from a lower layer is allowed', async () => {
  expect(await importing('games/flip/Seat.svelte', '$ui/components/dice/Die.svelte')).toEqual([]);
});

test.each([
  ['lib/ids.ts', '$ui/components/dice/Die.svelte'],
  ['components/dice/Die.svelte', '$ui/games/kit/ActionBar.svelte'],
  ['components/dice/Die.svelte', '../cards/Axis.svelte'],
  ['games/flip/Seat.svelte', '../vis-a-vis/Race.svelte'],
  ['games/flip/Seat.svelte', '$ui/games'],
  ['games/flip/Seat.svelte', '$ui/gm/state/desk.svelte'],
  ['games/kit/game.ts', '../flip/keys'],
  ['display/Stage.svelte', '$ui/phone/NoSeat.svelte'],
  ['phone/Phone.svelte', '$ui/gm/Notice.svelte'],
  ['gm/state/routes.ts', '../commands/commands'],
  ['gm/pages/cards/CardsPage.svelte', '../prep/PrepPage.svelte'],
])('%s may not import %s', async (file, source) => {
  expect(await importing(file, source)).toContain('import-x/no-restricted-paths');
});

test.each([
  ['lib/keys/definition.ts', './match'],
  ['games/flip/Marks.svelte', './Sheet.svelte'],
  ['games/flip/sheet.ts', './EditableSheet.svelte'],
])('%s importing %s is a cycle', async (file, source) => {
  expect(await importing(file, source)).toEqual(['import-x/no-cycle']);
});

test('only main.ts may choose the backend', async () => {
  expect(await importing('gm/main.ts', '$backend')).toEqual([]);
  expect(await importing('gm/App.svelte', '$backend')).toEqual(['no-restricted-imports']);
});

test('no component may listen for keys on the window', async () => {
  const code = '<svelte:window onkeydown={() => {}} />\n';
  expect(await brokenRules('gm/App.svelte', code)).toEqual(['no-restricted-syntax']);
});
