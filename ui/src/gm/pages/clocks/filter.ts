import type { PlayerView } from '$ui/protocol';
import { shapeOf } from '$ui/gm/commands/clocks';
import { clockTags, type AnyClock } from '$ui/lib/text/clocks';
import { hasWords } from '$ui/lib/text/folding';

/** Those with every typed word in their name, group, owner, race, visibility or shape. */
export function matching(clocks: AnyClock[], typed: string, players: PlayerView[]): AnyClock[] {
  if (!typed.trim()) return clocks;
  return clocks.filter((clock) => {
    const { name, group, visibility } = clock;
    const words = [name, group, clockTags(clock, players), visibility, `${shapeOf(clock)}s`];
    return hasWords(words.join(' '), typed);
  });
}
