// Finding words in the note, whatever their case, accents and apostrophes.
import { SearchCursor } from '@codemirror/search';
import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

export interface Match {
  from: number;
  to: number;
}

/** The cursor has already taken each accent off its letter. */
export const fold = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’ʼ]/g, "'");

export function findAll(doc: Text, words: string): Match[] {
  if (!fold(words)) return [];
  const ids = [...doc.toString().matchAll(/\(picture:[\w-]+\)/g)];
  const isInId = ({ from, to }: Match): boolean =>
    ids.some(({ index, 0: id }) => from < index + id.length && to > index);
  return [...new SearchCursor(doc, words, 0, doc.length, fold)]
    .filter((match) => !isInId(match))
    .map(({ from, to }) => {
      // An accent may be written after its letter, and then belongs to the match too.
      const accents = doc.sliceString(to, to + 4).search(/[^\u0300-\u036f]|$/);
      return { from, to: to + accents };
    });
}

export const markMatches = StateEffect.define<{ matches: Match[]; current?: Match }>();

const MATCH = Decoration.mark({ class: 'md-match' });
const CURRENT = Decoration.mark({ class: 'md-match md-current' });

export const matchMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const found = effects.findLast((effect) => effect.is(markMatches))?.value;
    if (!found) return marks.map(changes);
    const markOf = (match: Match) => (match === found.current ? CURRENT : MATCH);
    return Decoration.set(
      found.matches.map((match: Match) => markOf(match).range(match.from, match.to)),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
