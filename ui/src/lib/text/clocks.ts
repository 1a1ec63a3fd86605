import type { ClockView } from '$ui/protocol';

/** "3 of 6", "2 left", "Guild 4, Crown 2". */
export function progressText({ filled, segments, kind, sides }: ClockView): string {
  if (filled === null) return `unknown of ${segments}`;
  if (sides) return `${sides[0]} ${filled}, ${sides[1]} ${segments - filled}`;
  return kind === 'countdown' ? `${segments - filled} left` : `${filled} of ${segments}`;
}

/** The line under a clock: its race, or its score if the wedges alone do not show that. */
export function caption(clock: ClockView): string | null {
  if (clock.race) return `${clock.race.won ? 'Won' : 'Race'}: ${clock.race.name}`;
  return clock.kind === 'progress' || clock.filled === null ? null : progressText(clock);
}

/** A new clock's size: "6 segments", or "2 of 8 filled". */
export function sizeText({ filled, segments }: { filled: number; segments: number }): string {
  return filled > 0 ? `${filled} of ${segments} filled` : `${segments} segments`;
}
