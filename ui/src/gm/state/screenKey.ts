import type { DeskView } from '$ui/protocol';

/** A key that changes whenever the screen's state must be dropped and made afresh. */
export function screenKey(view: DeskView | null): string {
  if (view?.screen === 'campaign') return `campaign ${view.path}`;
  if (view?.screen === 'passed') return `passed ${view.cover.to?.id}`;
  return view?.screen ?? '';
}
