// What has changed between two lists of the same clocks.
import type { Id } from '$ui/protocol';
import type { Cue } from '$ui/lib/contexts/soundCues';
import { isTracker, type AnyClock } from '$ui/lib/text/clocks';

/** Null where it is masked. */
export const progressOf = (clock: AnyClock): number | null =>
  isTracker(clock) ? clock.value : clock.filled;

export const cueOf = (clock: AnyClock): Cue =>
  progressOf(clock) === (isTracker(clock) ? clock.boxes : clock.segments) ? 'full' : 'tick';

/** The clocks that were ticked, and those that were not there before. */
export function movesOf(
  before: AnyClock[],
  now: AnyClock[],
): Record<'ticked' | 'added', AnyClock[]> {
  const was = new Map<Id, number | null>(before.map((clock) => [clock.id, progressOf(clock)]));
  return {
    ticked: now.filter((clock) => was.has(clock.id) && was.get(clock.id) !== progressOf(clock)),
    added: now.filter(({ id }) => !was.has(id)),
  };
}
