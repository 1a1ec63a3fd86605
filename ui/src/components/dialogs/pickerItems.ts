export interface PickerItem {
  name: string;
  /** At the right: its keys, or what sort of thing it is. */
  tag?: string;
  hint?: string;
  run: () => unknown;
}

const MOST = 60;
const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Those that hold every typed word. */
export function matching(items: PickerItem[], typed: string): PickerItem[] {
  const words = fold(typed).split(/\s+/);
  return items
    .filter(({ name }) => words.every((word) => fold(name).includes(word)))
    .slice(0, MOST);
}

export function beginsWith({ name }: PickerItem, typed: string): boolean {
  return fold(name).startsWith(fold(typed).trim().split(/\s+/)[0] ?? '');
}
