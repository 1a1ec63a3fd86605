import { fold, hasWords } from '$ui/lib/text/folding';

export interface PickerItem {
  /** Stays the same while the list changes. It is needed only if names can repeat. */
  key?: string;
  name: string;
  /** The heading that the item is listed under. */
  section?: string;
  /** Shown at the right of the row: the item's key, or what sort of thing it is. */
  tag?: string;
  hint?: string;
  /** The picker stays open when this item is taken. */
  stays?: boolean;
  run: () => unknown;
}

export const MAX_ITEMS = 60;

/** The items whose names contain every typed word. An item with exactly that `title` is first. */
export function matching<Item extends PickerItem & { title?: string }>(
  items: Item[],
  typed: string,
): Item[] {
  const exact = ({ title, name }: Item): number => Number(fold(title ?? name) === fold(typed));
  return items
    .filter(({ name }) => hasWords(name, typed))
    .sort((one, other) => exact(other) - exact(one))
    .slice(0, MAX_ITEMS);
}
