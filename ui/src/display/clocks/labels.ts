// The words under a clock or a tracker on the display.
import type { PlayerView } from '$ui/protocol';
import { caption, isTracker, type AnyClock } from '$ui/lib/text/clocks';

/** The most room that each paragraph of a label can take. A tick changes none of it. */
export function widestLabel(clock: AnyClock, players: PlayerView[]): string[] {
  const owner = players.find(({ id }) => id === clock.owner);
  const note = isTracker(clock) ? null : caption(clock);
  return [
    clock.name,
    note?.replace(/\d+/g, '00').replace(/^Won:/, 'Race:'),
    owner && `O ${owner.label}`,
  ].flatMap((text) => text ?? []);
}
