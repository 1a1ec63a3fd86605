// Reading the wikilink at a place in the text, and finding the note that it names.
import type { Id, LinkSuggestion, LinkTarget } from '$ui/protocol';
import type { EditorState } from '@codemirror/state';
import type { Backend } from '$ui/lib/backend';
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

export async function suggestedNotes(backend: Backend, text: string): Promise<LinkSuggestion[]> {
  const answer = await backend.lookUp({ type: 'link_suggestions', text }).catch(() => null);
  return answer?.type === 'link_suggestions' ? answer.suggestions : [];
}

export async function linkTarget(
  backend: Backend,
  from: Id,
  text: string,
): Promise<LinkTarget | null> {
  const answer = await backend.lookUp({ type: 'link_target', from, text }).catch(() => null);
  return answer?.type === 'link_target' ? answer.target : null;
}
