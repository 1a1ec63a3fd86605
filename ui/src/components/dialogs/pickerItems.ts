export interface PickerItem {
  name: string;
  /** Shown at the right of the row: the item's key, or what sort of thing it is. */
  tag?: string;
  hint?: string;
  run: () => unknown;
}

const MAX_ITEMS = 60;
const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The items whose names contain every typed word, ignoring case and accents. */
export function matching(items: PickerItem[], typed: string): PickerItem[] {
  const words = fold(typed).split(/\s+/);
  return items
    .filter(({ name }) => words.every((word) => fold(name).includes(word)))
    .slice(0, MAX_ITEMS);
}

export function beginsWith({ name }: PickerItem, typed: string): boolean {
  return fold(name).startsWith(fold(typed).trim().split(/\s+/)[0] ?? '');
}
