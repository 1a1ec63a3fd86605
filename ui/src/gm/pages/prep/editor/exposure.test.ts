import { expect, test } from 'vitest';
import { exposesSecret, isMarkHalfTyped } from './exposure';

test.each([
  ['a %%Ilse%%', 'a %Ilse%%', true],
  ['a b %%Ilse%%', 'a %%b %%Ilse%%', true],
  ['> [!secret]\n> Ilse', '> [!secre]\n> Ilse', true],
  ['> [!secret]\n> a\n> Ilse', '> [!secret]\n> a\n\n> Ilse', true],
  ['---\nkiller: Ilse\n---\na', 'a---\nkiller: Ilse\n---\na', true],
  ['Ilse %%Ilse%%', 'Ilse Ilse', true],
  ['a %%Ilse%%', 'a ', false],
  ['a %%Ilse%%', 'a %%Ilse lies%% b', false],
  ['a %%Ilse%%', '%%Ilse%% a', false],
  ['Ilse %%Ilse%%', 'Ilse ', false],
  ['a Ilse', 'a %%Ilse%%', false],
  ['a %%l%%', 'a %%lie%% all told', false],
  ['a %%Ann%% b %%Ann%%', 'a %%Anna%% b %Ann%%', true],
  ['a %%Ann%%', 'a %%%%Anna', true],
])('whether %j to %j shows a secret', (saved, typed, expected) => {
  expect(exposesSecret(saved, typed)).toBe(expected);
});

test('wherever saves fall, a secret and the words after it are typed with no hold', () => {
  const [secret, rest] = ['Ilse lies a lot', ' I see all, Ilse, a little late'];
  const upTo = (text) => Array.from({ length: text.length + 1 }, (_, end) => text.slice(0, end));
  // The editor closes the marks as they are opened.
  const moments = [
    ...upTo(secret).map((typed) => `So %%${typed}%%`),
    ...upTo(rest).map((typed) => `So %%${secret}%%${typed}`),
  ];
  const held = moments.flatMap((typed, place) =>
    moments.slice(0, place).filter((saved) => exposesSecret(saved, typed)),
  );
  expect(held).toEqual([]);
});

test.each(['a %|', 'a <!-|', '> [!sec|', 'a `clock: Doom|', '---\nkiller|\n# a'])(
  '%j is half typed',
  (text) => expect(isMarkHalfTyped(text.replace('|', ''), text.indexOf('|'))).toBe(true),
);

test.each(['50%|', '%%a%%|', '> [!note]|', '`clock: Doom|`', 'a\n---\nb|'])(
  '%j can be saved',
  (text) => expect(isMarkHalfTyped(text.replace('|', ''), text.indexOf('|'))).toBe(false),
);
