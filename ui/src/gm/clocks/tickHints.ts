import type { GmView, Id } from '$ui/protocol';
import { keyHint } from '$ui/lib/keys/definition';
import { KEYS } from '$ui/lib/keys/registry';

/** The key that ticks each of the first nine clocks. */
export function tickHints(view: GmView | null): Map<Id, string> {
  const numbered = view?.clocks.slice(0, 9) ?? [];
  return new Map(numbered.map(({ id }, place) => [id, keyHint(KEYS.tickClock, place)]));
}
