// The words under a clock or a tracker on the display.
import type { PlayerView } from '$ui/protocol';
import { clockNotes } from '$ui/lib/text/clockNotes';
import type { AnyClock } from '$ui/lib/text/clocks';

/** The most room that each paragraph of a label can take. A tick changes none of it. */
export function widestLabel(clock: AnyClock, players: PlayerView[]): string[] {
  const owner = players.find(({ id }) => id === clock.owner);
  const notes = clockNotes(clock).map((note) =>
    note.replace(/\d+/g, '00').replace(/^Won:/, 'Race:'),
  );
  // The O stands for the owner's dot.
  return [clock.name, ...notes, ...(owner ? [`O ${owner.label}`] : [])];
}
