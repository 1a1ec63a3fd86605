import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { secretPassages } from './secrets';
import { passages } from './tint';

const NOTE = `---
a: b
---
a %%b%% c% % <!-- d --> e \`f %% g\` h %%i
j%% k

> [!gm] l
> m
n
- o

p [!dm] q <!-- r`;

test('after any key at any place, the tint is what a fresh reading gives', () => {
  const state = EditorState.create({ doc: NOTE, extensions: passages });
  for (let from = 0; from <= NOTE.length; from++)
    for (const insert of ['', 'x', ' ', '1', '%', '\n'])
      for (const to of [from, Math.min(from + 1, NOTE.length)]) {
        const after = state.update({ changes: { from, to, insert } }).state;
        const text = after.doc.toString();
        expect(after.field(passages), text).toEqual(secretPassages(text));
      }
});
