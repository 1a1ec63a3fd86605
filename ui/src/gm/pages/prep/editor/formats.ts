// What the toolbar's buttons do to the text.
import { startCompletion } from '@codemirror/autocomplete';
import { EditorSelection, type ChangeSpec, type EditorState, type Line } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { nodeAt } from './markdown';
import { passageAt } from './tint';

export type Format = (view: EditorView) => void;

/** A line's quote marks and indent, and then its own mark as a heading or an item. */
const LINE_START = /^([ \t>]*)(#{1,6} |[-*+] \[.\] |[-*+] |\d+[.)] )?/;

function startOf({ text }: Line): { outer: string; mark: string } {
  const [, outer = '', mark = ''] = LINE_START.exec(text) ?? [];
  return { outer, mark };
}

function selectedLines({ doc, selection }: EditorState): Line[] {
  const { from, to } = selection.main;
  // A selection that ends at the start of a line has none of that line.
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
  return Array.from({ length: last - first + 1 }, (_, step) => doc.line(first + step));
}

/** With no selection given, the present one moves along with its text. */
function change(view: EditorView, spec: ChangeSpec, anchor?: number, head = anchor): void {
  const changes = view.state.changes(spec);
  const selection =
    anchor === undefined
      ? view.state.selection.map(changes, 1)
      : EditorSelection.single(anchor, head);
  view.dispatch({ changes, selection, scrollIntoView: true, userEvent: 'input.format' });
}

/** Puts marks around the selection, or else around `sample`, which is left selected. */
function surround(view: EditorView, open: string, close: string, sample = ''): void {
  const { from, to } = view.state.selection.main;
  const words = view.state.sliceDoc(from, to) || sample;
  const start = from + open.length;
  change(view, { from, to, insert: open + words + close }, start, start + words.length);
}

function unwrap(view: EditorView, from: number, to: number, open: number, close = open): void {
  change(view, [
    { from, to: from + open },
    { from: to - close, to },
  ]);
}

const emphasis =
  (name: string, mark: string): Format =>
  (view) => {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    const node = nodeAt(state, from, name);
    if (node && to <= node.to) {
      // Having typed the words, the same key goes on in plain text.
      if (empty && to === node.to - mark.length) return change(view, [], node.to);
      if (!empty || (node.from < from && to < node.to))
        return unwrap(view, node.from, node.to, mark.length);
    }
    if (empty) {
      const [open, close] = [from - mark.length, to + mark.length];
      const around = state.sliceDoc(Math.max(0, open - 1), close + 1).replace(/^[^*]|[^*]$/g, '');
      if (around === mark + mark) return unwrap(view, open, close, mark.length);
      return surround(view, mark, mark);
    }
    // A mark counts only within one line's words, and not beside a space.
    const marks = selectedLines(state).flatMap((line) => {
      const { outer, mark: own } = startOf(line);
      const start = Math.max(from, line.from + outer.length + own.length);
      const words = state.sliceDoc(start, Math.max(start, Math.min(to, line.to)));
      if (!words.trim()) return [];
      return [start + words.search(/\S/), start + words.trimEnd().length];
    });
    const [first, last] = [marks[0], marks.at(-1)];
    if (first === undefined || last === undefined) return;
    const changes = marks.map((from) => ({ from, insert: mark }));
    change(view, changes, first + mark.length, last + (marks.length - 1) * mark.length);
  };

export const bold = emphasis('StrongEmphasis', '**');
export const italic = emphasis('Emphasis', '*');

/** Gives each selected line the mark that `markFor` returns for its place among them. */
function markLines(view: EditorView, markFor: (place: number, marks: string[]) => string): void {
  const selected = selectedLines(view.state);
  const filled = selected.filter((line) => line.length > startOf(line).outer.length);
  const lines = filled.length > 0 ? filled : selected;
  const marks = lines.map((line) => startOf(line).mark);
  change(
    view,
    lines.map((line, place) => {
      const { outer, mark } = startOf(line);
      const from = line.from + outer.length;
      return { from, to: from + mark.length, insert: markFor(place, marks) };
    }),
  );
}

const list =
  (kind: RegExp, markFor: (place: number) => string): Format =>
  (view) =>
    markLines(view, (place, marks) =>
      marks.every((mark) => kind.test(mark)) ? '' : markFor(place),
    );

export const bullets = list(/^[-*+] $/, () => '- ');
export const numbers = list(/^\d/, (place) => `${place + 1}. `);
export const box = list(/\[/, () => '- [ ] ');

const NEXT_HEADING: Record<string, string> = { '# ': '## ', '## ': '### ', '### ': '' };
export const heading: Format = (view) =>
  markLines(view, (_, [mark = '']) => NEXT_HEADING[mark] ?? '# ');

export const link: Format = (view) => {
  if (!nodeAt(view.state, view.state.selection.main.head, 'WikiLink')) surround(view, '[[', ']]');
  change(view, [], view.state.selection.main.to);
  startCompletion(view);
};

/** Replaces `from` to `to` with a block that has blank lines around it, and selects `sample`. */
function putBlock(view: EditorView, from: number, to: number, block: string, sample = ''): void {
  const { state } = view;
  const [before, after] = [state.sliceDoc(Math.max(0, from - 2), from), state.sliceDoc(to, to + 2)];
  const above = /^\n*$/.test(before) ? '' : before.endsWith('\n') ? '\n' : '\n\n';
  const below = /^\n*$/.test(after) ? '' : '\n';
  const start = from + above.length + (sample ? block.indexOf(sample) : block.length);
  change(view, { from, to, insert: above + block + below }, start, start + sample.length);
}

/** A block goes after the caret's line. Within a secret callout, it is part of that callout. */
function addBlock(view: EditorView, block: string, sample?: string): void {
  const { state } = view;
  const line = state.doc.lineAt(state.selection.main.to);
  if (passageAt(state, line.to)?.kind !== 'callout')
    return putBlock(view, line.to, line.to, block, sample);
  const insert = `\n\n${block}`.replaceAll('\n', `\n${startOf(line).outer.trimEnd()} `);
  const start = line.to + (sample ? insert.indexOf(sample) : insert.length);
  change(view, { from: line.to, insert }, start, start + (sample?.length ?? 0));
}

/** Makes the selected lines into a secret callout, or with nothing selected adds an empty one. */
function quoteAsSecret(view: EditorView, mark = ''): void {
  const title = '[!secret]';
  const lines = selectedLines(view.state);
  const [first, last] = [lines[0], lines.at(-1)];
  if (view.state.selection.main.empty || !first || !last)
    return addBlock(view, `> ${title}\n> ${mark}`);
  const quoted = lines.map(({ text }) =>
    mark && text.trim() ? `> ${mark}${text.replace(LINE_START, '')}` : `> ${text}`,
  );
  putBlock(view, first.from, last.to, [`> ${title}`, ...quoted].join('\n'));
}

/** It never takes a secret's marks away, so that pressing it again is safe. */
export const secret: Format = (view) => {
  const { state } = view;
  const { from, to } = state.selection.main;
  const passage = passageAt(state, from) ?? passageAt(state, from + 1);
  if (passage && passage.from <= from && to <= passage.to) return;
  const line = state.doc.lineAt(from);
  // Marks put around other marks would pair up with them, and turn their secret inside out.
  const hasMarks = /%|<!--|-->/.test(state.sliceDoc(Math.max(0, from - 1), to + 1));
  if (line.text.trim() && to <= line.to && !hasMarks) surround(view, '%%', '%%');
  else quoteAsSecret(view);
};

export const clue: Format = (view) => {
  const { state } = view;
  const line = state.doc.lineAt(state.selection.main.from);
  const passage = passageAt(state, line.to);
  if (!passage || passage.kind === 'properties') return quoteAsSecret(view, '- [ ] ');
  const { outer, mark } = startOf(line);
  const isFree = passage.from < line.from && !mark.includes('[');
  if (isFree) return markLines(view, () => '- [ ] ');
  if (line.length === outer.length + mark.length) return;
  const insert = `\n${outer}- [ ] `;
  change(view, { from: line.to, insert }, line.to + insert.length);
};

export const table: Format = (view) =>
  addBlock(
    view,
    '| d6  | Result |\n| --- | ------ |\n| 1-3 |        |\n| 4-6 |        |',
    'Result',
  );

export const roll: Format = (view) => surround(view, '`dice: ', '`', '2d6');

export const clock: Format = (view) => {
  surround(view, '`clock: ', '`');
  startCompletion(view);
};
