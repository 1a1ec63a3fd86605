import type { Id } from '$ui/protocol';
import { SvelteSet } from 'svelte/reactivity';

interface Item {
  id: Id;
}

/** The clocks that are selected, to be edited together. */
export class Selection {
  #ids = new SvelteSet<Id>();
  #last?: Id;

  has(id: Id): boolean {
    return this.#ids.has(id);
  }

  set(items: Item[], selected: boolean): void {
    for (const { id } of items)
      if (selected) this.#ids.add(id);
      else this.#ids.delete(id);
  }

  /** Given the list's `order`, those between this item and the last one toggled go with it. */
  toggle(item: Item, order: Item[]): void {
    const ends = [this.#last, item.id].map((end) => order.findIndex(({ id }) => id === end));
    const [from, to] = [Math.min(...ends), Math.max(...ends)];
    this.set(from < 0 ? [item] : order.slice(from, to + 1), !this.has(item.id));
    this.#last = item.id;
  }

  clear(): void {
    this.#ids.clear();
    this.#last = undefined;
  }
}
