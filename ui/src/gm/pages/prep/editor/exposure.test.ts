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
])('whether %j to %j shows a secret', (saved, typed, expected) => {
  expect(exposesSecret(saved, typed)).toBe(expected);
});

test.each(['a %|', 'a <!-|', '> [!sec|', 'a `clock: Doom|', '---\nkiller|\n# a'])(
  '%j is half typed',
  (text) => expect(isMarkHalfTyped(text.replace('|', ''), text.indexOf('|'))).toBe(true),
);

test.each(['50%|', '%%a%%|', '> [!note]|', '`clock: Doom|`', 'a\n---\nb|'])(
  '%j can be saved',
  (text) => expect(isMarkHalfTyped(text.replace('|', ''), text.indexOf('|'))).toBe(false),
);
