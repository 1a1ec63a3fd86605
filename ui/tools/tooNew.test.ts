import { expect, test } from 'vitest';
import { tooNewInScript, tooNewInStyles } from './tooNew.ts';

test('a script’s newer methods, globals and syntax are found, and older ones pass', () => {
  const code = `a.at(-1); a.findLast(f); structuredClone(a); Object.hasOwn(a, 'b');
    a.flatMap(f); a.replaceAll('b', 'c'); a ??= new ResizeObserver(f);`;
  expect(tooNewInScript(code).sort()).toEqual(['at', 'findLast', 'hasOwn', 'structuredClone']);
  expect(tooNewInScript(`a.matches('b:not(c, d)')`)).toEqual(['a list in :not()']);
  expect(() => tooNewInScript('class A { static { } }')).toThrow(SyntaxError);
}, 60_000);

test('a stylesheet’s newer selectors, properties, units and rules are found', () => {
  const code = `a:where(b):hover { aspect-ratio: 1; inset: 0; width: min(4cqw, 1em); overflow: clip }
    @container (min-width: 1px) { a { color: oklch(0 0 0); gap: 1em } }`;
  expect(tooNewInStyles(code).sort()).toEqual(
    [':where', '@container', 'aspect-ratio', 'cqw', 'oklch()', 'overflow: clip'].sort(),
  );
}, 60_000);
