// What typing does besides adding letters: closing marks, continuing lists and indenting them.
import { acceptCompletion, completionKeymap } from '@codemirror/autocomplete';
import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands';
import {
  deleteMarkupBackward,
  insertNewlineContinueMarkupCommand,
} from '@codemirror/lang-markdown';
import { StateField } from '@codemirror/state';
import { EditorView, keymap, type Command } from '@codemirror/view';
import { nodeAt } from './markdown';
import { passageAt } from './tint';

/** An unclosed `%%` would pair up with the next secret's, and an unclosed `![[` names a note. */
const closeMarks = EditorView.inputHandler.of((view, from, to, typed) => {
  const { state } = view;
  if (view.composing || typed.length !== 1) return false;
  const before = state.sliceDoc(Math.max(0, from - 6), from);
  const after = state.sliceDoc(to, to + 3);
  const passage = passageAt(state, from);

  function put(insert: string, anchor: number, head = anchor): true {
    const changes = { from, to, insert };
    view.dispatch({ changes, selection: { anchor, head }, userEvent: 'input.type' });
    return true;
  }

  if (from < to) {
    // Typed over a selection, a mark would otherwise replace the words that it was meant for.
    const closer = { '%': '%', '[': ']', '*': '*' }[typed];
    return !!closer && put(typed + state.sliceDoc(from, to) + closer, from + 1, to + 1);
  }
  const isInComment = passage?.kind === 'comment';
  const closers = isInComment && state.sliceDoc(from, passage.to);
  if (closers && /^(%%?|-{0,2}>)$/.test(closers) && closers.startsWith(typed) && typed !== '-')
    return put('', from + 1);
  if (typed === ']' && after.startsWith(']') && nodeAt(state, from, 'WikiLink'))
    return put('', from + 1);
  if (typed === '`' && after.startsWith('`') && nodeAt(state, from, 'InlineCode')?.to === from + 1)
    return put('', from + 1);

  if (/^[\p{L}\p{N}]/u.test(after)) return false;
  const mark = before + typed;
  if (mark.endsWith('[[')) return put('[]]', from + 1);
  if (/`(clock|dice):$/i.test(mark) && !nodeAt(state, from, 'InlineCode'))
    return put(':`', from + 1);
  if (isInComment) return false;
  const justClosed = passageAt(state, from - 1)?.kind === 'comment';
  if (mark.endsWith('%%') && !justClosed) return put('%%%', from + 1);
  return false;
});

/** Someone who is only tabbing through the page must not indent the line that the caret is on. */
const isAtWork = StateField.define({
  create: () => false,
  update: (was, change) =>
    !change.isUserEvent('leave') &&
    (was || change.isUserEvent('input') || change.isUserEvent('select')),
});

const indentItem =
  (outwards: boolean): Command =>
  (view) => {
    const { doc, selection } = view.state;
    if (!view.state.field(isAtWork)) return false;
    const changes = [];
    for (let at = selection.main.from; at <= selection.main.to; at = doc.lineAt(at).to + 1) {
      const line = doc.lineAt(at);
      const item = /^((?: {0,3}> ?)*)([ \t]*)([-*+]|\d+[.)]) /.exec(line.text);
      if (!item) continue;
      const [, quotes = '', indent = '', mark = ''] = item;
      const from = line.from + quotes.length;
      const to = from + (/^(\t| {1,4})/.exec(indent)?.[0].length ?? 0);
      if (outwards) changes.push({ from, to });
      else {
        // Markdown lets only a 1 begin a list within an item.
        const insert = `    ${indent}${mark.replace(/\d+/, '1')}`;
        changes.push({ from, to: from + indent.length + mark.length, insert });
      }
    }
    if (changes.length > 0) view.dispatch({ changes, userEvent: 'input.indent' });
    return changes.length > 0;
  };

/** Enter with no suggestion to take would otherwise break the link, roll or clock in two. */
const stepOut: Command = (view) => {
  const { head, empty } = view.state.selection.main;
  const node = nodeAt(view.state, head, 'WikiLink', 'InlineCode');
  if (!empty || !node || node.lastChild?.from !== head) return false;
  view.dispatch({ selection: { anchor: node.to }, userEvent: 'select' });
  return true;
};

const continueMarkup = insertNewlineContinueMarkupCommand({ nonTightLists: false });

/** A pasted blank line would end a secret callout, and a pasted `%%` a comment. */
const keepPasteSecret = EditorView.clipboardInputFilter.of((pasted, state) => {
  const { from } = state.selection.main;
  const passage = passageAt(state, from);
  if (passage?.kind === 'comment') {
    const isPercent = state.sliceDoc(passage.from, passage.from + 1) === '%';
    return pasted.replace(isPercent ? /%{2,}/g : /<!--|-->/g, '');
  }
  if (passage?.kind !== 'callout') return pasted;
  const opening = state.sliceDoc(state.doc.lineAt(passage.from).from, passage.from);
  return pasted.replace(/\r\n?|\n/g, `\n${opening.replace(/[^>\s]/g, ' ')}`);
});

export const typing = [
  history(),
  keepPasteSecret,
  closeMarks,
  isAtWork,
  EditorView.domEventObservers({
    blur: (_, view) => queueMicrotask(() => view.dispatch({ userEvent: 'leave' })),
  }),
  keymap.of([
    ...completionKeymap.filter(({ key }) => key !== 'Escape'),
    { key: 'Enter', run: stepOut },
    // Shift keeps the marks too, since a line without them could fall out of its secret.
    { key: 'Enter', run: continueMarkup, shift: continueMarkup },
    { key: 'Enter', run: insertNewline, shift: insertNewline },
    { key: 'Backspace', run: deleteMarkupBackward },
    { key: 'Tab', run: acceptCompletion },
    { key: 'Tab', run: indentItem(false), shift: indentItem(true) },
    // A Mac's Ctrl T, Ctrl K and the like are the app's shortcuts.
    ...standardKeymap.filter(({ mac }) => !/^Ctrl-[dknopt]$/.test(mac ?? '')),
    ...historyKeymap,
  ]),
];
