import type { Entry } from '$ui/protocol';
import { moment } from '$ui/lib/text/time';

/** What tells a campaign from others with its title: when it was used, who plays, and its file. */
export function factsOf(entry: Entry, all: Entry[]): string {
  const shared = all.some((other) => other !== entry && other.title === entry.title);
  const file = shared && entry.path.split(/[\\/]/).at(-1);
  return [moment(entry.used / 1000), file, entry.players.join(', ')].filter(Boolean).join(' · ');
}
