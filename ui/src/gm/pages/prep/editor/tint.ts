// Tints the secret passages.
import { StateField, type EditorState, type Range, type Transaction } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { secretPassages, type Passage } from './secrets';

const PLAIN = /^[\p{L}\p{N} ,.;?'’"]*$/u;
const AFTER_A_WORD = /\p{L}[\p{N} ,.;?'’"]*$/u;

/** Whether a change only adds or removes plain words after others, which makes or breaks no mark. */
function isPlain({ changes, startState: { doc } }: Transaction): boolean {
  let plain = true;
  changes.iterChanges((from, to, _, __, inserted) => {
    const line = doc.lineAt(from);
    plain &&=
      PLAIN.test(doc.sliceString(from, to) + inserted.toString()) &&
      AFTER_A_WORD.test(doc.sliceString(Math.max(line.from, from - 8), from)) &&
      !line.text.includes('[!');
  });
  return plain;
}

export const passages = StateField.define<Passage[]>({
  create: ({ doc }) => secretPassages(doc.toString()),
  update(last, change) {
    if (!change.docChanged) return last;
    // Reading a long note afresh would take much of a frame.
    if (!isPlain(change)) return secretPassages(change.newDoc.toString());
    const moved = (place: number): number => change.changes.mapPos(place, 1);
    return last.map(({ kind, from, to }) => ({ kind, from: moved(from), to: moved(to) }));
  },
});

/** The passage that text typed at this place would be part of. */
export function passageAt(state: EditorState, at: number): Passage | undefined {
  return state.field(passages).find(({ kind, from, to }) => {
    const isClosed =
      kind === 'comment' && /^(%%[^]*%%|<!--[^]*-->)$/.test(state.sliceDoc(from, to));
    return from < at && (isClosed ? at < to : at <= to);
  });
}

const WORDS = Decoration.mark({ class: 'md-secret' });
const LINE = Decoration.line({ class: 'md-secret' });

function tintOf({ state, viewport }: EditorView): DecorationSet {
  const tints: Range<Decoration>[] = [];
  for (const { kind, from, to } of state.field(passages))
    for (let at = Math.max(from, viewport.from); at <= Math.min(to, viewport.to);) {
      const line = state.doc.lineAt(at);
      const end = Math.min(to, line.to);
      if (kind === 'callout' || (from <= line.from && to >= line.to))
        tints.push(LINE.range(line.from));
      else if (at < end) tints.push(WORDS.range(at, end));
      at = line.to + 1;
    }
  return Decoration.set(tints, true);
}

export const tint = [passages, EditorView.outerDecorations.of(tintOf)];
