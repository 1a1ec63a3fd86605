import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

/** The items that have joined a list since it was first seen. One that comes back is not new. */
export class Arrivals<Item extends { id: string }> {
  #items: () => Item[];
  #fresh = new SvelteSet<string>();

  /** Each is new for `seconds`, or until `clear`. Call it during a component's initialisation. */
  constructor(items: () => Item[], seconds: number) {
    this.#items = items;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
    const seen = new Set(untrack(items).map(({ id }) => id));
    $effect(() => {
      for (const { id } of items().filter(({ id }) => !seen.has(id))) {
        seen.add(id);
        untrack(() => this.#fresh.add(id));
        setTimeout(() => this.#fresh.delete(id), seconds * 1000);
      }
    });
  }

  /** In the list's order. An item that has left the list is never among them. */
  get current(): Item[] {
    return this.#items().filter(({ id }) => this.#fresh.has(id));
  }

  clear(): void {
    this.#fresh.clear();
  }
}
