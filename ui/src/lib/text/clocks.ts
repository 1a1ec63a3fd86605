import type { ClockView, PlayerView, TrackerView } from '$ui/protocol';

/** A clock, a counter or a track. Every action that takes a clock takes any of them. */
export type AnyClock = ClockView | TrackerView;

export const isTracker = (clock: AnyClock): clock is TrackerView => 'shape' in clock;

/** A number with a true minus sign. */
export const signed = (number: number): string => String(number).replace('-', '−');

/** "3 of 6", "2 left", "Guild 4, Crown 2", or a counter's "14". */
export function progressText(clock: AnyClock): string {
  if (isTracker(clock)) {
    const value = clock.value === null ? 'unknown' : signed(clock.value);
    return clock.boxes ? `${value} of ${clock.boxes}` : value;
  }
  const { filled, segments, kind, sides } = clock;
  if (filled === null) return `unknown of ${segments}`;
  if (sides) return `${sides[0]} ${filled}, ${sides[1]} ${segments - filled}`;
  return kind === 'countdown' ? `${segments - filled} left` : `${filled} of ${segments}`;
}

/** The progress in a few characters, for a list: "3/6", "2 left", "4:2" or "14". */
export function countText(clock: AnyClock): string {
  if (!isTracker(clock) && clock.sides && clock.filled !== null)
    return `${clock.filled}:${clock.segments - clock.filled}`;
  return progressText(clock).replace(' of ', '/').replace('unknown', '?');
}

/** The line under a clock: its race, or its score if the wedges alone do not show that. */
export function caption(clock: ClockView): string | null {
  if (clock.race) return `${clock.race.won ? 'Won' : 'Race'}: ${clock.race.name}`;
  return clock.kind === 'progress' || clock.filled === null ? null : progressText(clock);
}

/** What a list says after a clock's name: its owner, its race or sides, and whether it repeats. */
export function clockTags(clock: AnyClock, players: PlayerView[] = []): string {
  const owner = players.find(({ id }) => id === clock.owner)?.label;
  const contest = !isTracker(clock) && (clock.race || clock.sides) && caption(clock);
  return [owner, contest, clock.repeats && 'repeats'].filter(Boolean).join(' · ');
}

/** A new clock's size: "6 segments", or "2 of 8 filled". */
export function sizeText({ filled, segments }: { filled: number; segments: number }): string {
  return filled > 0 ? `${filled} of ${segments} filled` : `${segments} segments`;
}

/** A new counter or track: "a counter at 14", or "a track of 9 boxes, 3 filled". */
export function trackerText({ value, boxes }: { value: number; boxes?: number | null }): string {
  if (!boxes) return `a counter at ${signed(value)}`;
  return `a track of ${boxes} ${boxes === 1 ? 'box' : 'boxes'}${value > 0 ? `, ${value} filled` : ''}`;
}
