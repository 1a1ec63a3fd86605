import { expect, test } from 'vitest';
import { expandKeys, type KeyDefinition } from '$ui/lib/keys/definition';
import { COMMANDS, KEYS } from '$ui/lib/keys/registry';
import { GAMES } from '.';

const SOURCES = import.meta.glob<string>(
  ['/src/**/*.{ts,svelte,css,json}', '!/src/{bindings,protocol}/**', '!**/*.test.ts'],
  { query: '?raw', import: 'default', eager: true },
);

test.each(GAMES)('only the registry names $name outside its folder', ({ kind, name }) => {
  const folder = kind.replaceAll('_', '-');
  // A word such as "flip" is also plain English, so the kind counts only where code would use it.
  const naming = new RegExp(`\\b${name}(\\b|[A-Z])|['"./]${kind}\\b|/${folder}\\b`);
  const files = Object.entries(SOURCES)
    .filter(([path, text]) => !path.startsWith(`/src/games/${folder}/`) && naming.test(text))
    .map(([path]) => path);
  expect(files).toEqual(['/src/games/registry.ts']);
});

test.each(GAMES)('no key means two things at once in $name', ({ keys }) => {
  const entries: KeyDefinition[] = [COMMANDS, KEYS, keys].flatMap(Object.values);
  const clashes = entries.flatMap((one, place) =>
    entries
      .slice(place + 1)
      .filter((other) => !one.shared && !other.shared)
      .filter((other) => !one.during || !other.during || one.during === other.during)
      .filter((other) => expandKeys(one).some((key) => expandKeys(other).includes(key)))
      .map((other) => `${one.name} / ${other.name}`),
  );
  expect(clashes).toEqual([]);
});
