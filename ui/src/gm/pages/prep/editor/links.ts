// Reading the wikilink at a place in the text.
import type { EditorState } from '@codemirror/state';
import { nodeAt } from './markdown';

/** The link without its brackets and words. It is empty if no link is there. */
export function linkAt(state: EditorState, at: number): string {
  const link = nodeAt(state, at, 'WikiLink');
  const written = link ? state.sliceDoc(link.from, link.to - 2).replace(/^!?\[\[/, '') : '';
  return written.replace(/\\?\|.*/, '').trim();
}

/** A `#` after a space is part of a name, as in "Session #3". */
export function splitAtHeading(target: string): [name: string, heading?: string] {
  const at = target.search(/(^|[^ ])#/);
  const mark = target.indexOf('#', at);
  return at < 0 ? [target] : [target.slice(0, mark), target.slice(mark + 1)];
}
