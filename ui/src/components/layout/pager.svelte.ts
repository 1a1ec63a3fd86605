import { getContext, onDestroy, setContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';

/** A page number that advances on a timer. Make it during a component's initialisation. */
export class Pager {
  /** While this is true, the timer turns nothing. */
  waits = (): boolean => false;

  #turns = $state(0);
  #restartedAt = $state(0);
  #counts = new SvelteMap<symbol, number>();
  #held: () => number | undefined;

  /** The most pages that any of its parts has. */
  readonly pages = $derived(Math.max(1, ...this.#counts.values()));

  /** While `held` gives a page, the pager stays on it. */
  constructor(seconds: () => number, held = (): number | undefined => undefined) {
    const period = $derived(seconds());
    const holding = $derived(held());
    this.#held = () => holding;
    const several = $derived(this.pages > 1);
    $effect(() => {
      void this.#restartedAt;
      if (holding !== undefined) this.#turns = holding;
      if (!several || holding !== undefined) return;
      const timer = setInterval(() => this.waits() || this.#turns++, period * 1000);
      return () => clearInterval(timer);
    });
  }

  get page(): number {
    return this.#pageOf(this.pages);
  }

  #pageOf(pages: number): number {
    const held = this.#held();
    return held === undefined ? (this.#turns % this.pages) % pages : Math.min(held, pages - 1);
  }

  /** Adds a part that turns with the rest, for as long as its component lasts. Returns its page. */
  join(pages: () => number): () => number {
    const part = Symbol();
    $effect(() => {
      const count = pages();
      untrack(() => this.#counts.set(part, count));
    });
    onDestroy(() => this.#counts.delete(part));
    return () => this.#pageOf(Math.max(1, pages()));
  }

  /** Goes to a page, and restarts the timer. */
  show(page: number): void {
    this.#turns = page;
    this.#restartedAt = performance.now();
  }
}

const KEY = Symbol('pager');
const SECONDS_ALONE = 7;

/** Makes every `Fit` and `Paged` among the child components turn with this pager. */
export function providePager(pager: Pager): void {
  setContext(KEY, pager);
}

/** The pager that was provided, or else a new one. */
export function usePager(): Pager {
  return getContext<Pager | undefined>(KEY) ?? new Pager(() => SECONDS_ALONE);
}
