// Reading the wikilink at a place in the text, and finding the note that it names.
import type { Id, LinkSuggestion } from '$ui/protocol';
import type { EditorState } from '@codemirror/state';
import type { Backend } from '$ui/lib/backend';
import { nodeAt } from './markdown';

/** The note's name, with any folders. It is empty if no link to another note is there. */
export function linkAt(state: EditorState, at: number): string {
  const link = nodeAt(state, at, 'WikiLink');
  const written = link ? state.sliceDoc(link.from, link.to - 2).replace(/^!?\[\[/, '') : '';
  return splitAtHeading(written.replace(/\\?\|.*/, ''))[0].trim();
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

const keyOf = (name: string): string => name.normalize().toLowerCase();

/** Of several notes with the name, it takes the one in the folder `here`, or else the least deep. */
export async function noteNamed(backend: Backend, name: string, here: string): Promise<Id | null> {
  const path = name.replace(/^\/|\.md$/gi, '');
  const named = (await suggestedNotes(backend, path)).filter(({ folder, title, alias }) =>
    keyOf(`/${folder}/${alias ?? title}`).endsWith(keyOf(`/${path}`)),
  );
  const distance = ({ folder }: LinkSuggestion): number =>
    folder === here ? -1 : folder.split('/').filter(Boolean).length;
  return named.sort((one, other) => distance(one) - distance(other))[0]?.id ?? null;
}
