// The GM's clocks, counters and tracks, as the pages list them.
import type { GmView, Id, PreparedScene } from '$ui/protocol';
import type { AnyClock } from '$ui/lib/text/clocks';

export const inPlay = (view: GmView): AnyClock[] => [...view.clocks, ...(view.trackers ?? [])];

export const archived = (view: GmView): AnyClock[] => [
  ...view.archived,
  ...(view.archived_trackers ?? []),
];

export const runningScene = (view: GmView): PreparedScene | undefined =>
  view.scenes.find(({ id }) => id === view.running_scene);

/** Those of `all` that are among a scene's parts of this kind, in the scene's order. */
export function partsOf<Item extends { id: Id }>(
  scene: PreparedScene | undefined,
  kind: 'note' | 'clock' | 'card',
  all: Item[],
): Item[] {
  return (scene?.parts ?? []).flatMap(({ thing }) => {
    const id = (thing as Partial<Record<typeof kind, Id>>)[kind];
    return (id && all.find((item) => item.id === id)) || [];
  });
}

/** Each group's name and clocks. Those in no group come first, under an empty name. */
export function byGroup(clocks: AnyClock[]): [group: string, clocks: AnyClock[]][] {
  const groups = new Map<string, AnyClock[]>([['', []]]);
  for (const clock of clocks) {
    const group = clock.group ?? '';
    if (!groups.get(group)?.push(clock)) groups.set(group, [clock]);
  }
  return [...groups].filter(([, members]) => members.length > 0);
}

/** What `read` gives for all of them, or undefined if they differ. */
export function common<Value>(
  clocks: AnyClock[],
  read: (clock: AnyClock) => Value,
): Value | undefined {
  const values = clocks.map(read);
  return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;
}
