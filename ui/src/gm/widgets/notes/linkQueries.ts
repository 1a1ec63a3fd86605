// Asking which notes a link may mean. A question that fails finds none.
import type { Id, LinkSuggestion, LinkTarget } from '$ui/protocol';
import type { Backend } from '$ui/lib/backend';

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
