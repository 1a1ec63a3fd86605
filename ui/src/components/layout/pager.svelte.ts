/** Turns through pages by itself, for as long as its component lives. */
export class Pager {
  #turns = $state(0);
  #held = $state(0);
  #pages: () => number;

  constructor(pages: () => number, seconds: number) {
    this.#pages = pages;
    const several = $derived(pages() > 1);
    $effect(() => {
      void this.#held;
      if (!several) return;
      const timer = setInterval(() => this.#turns++, seconds * 1000);
      return () => clearInterval(timer);
    });
  }

  get page(): number {
    return this.#turns % Math.max(1, this.#pages());
  }

  /** Goes to a page, and gives it a whole turn. */
  show(page: number): void {
    this.#turns = page;
    this.#held = performance.now();
  }
}
