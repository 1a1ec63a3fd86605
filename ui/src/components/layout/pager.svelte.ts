/** A page number that advances on a timer. Make it during a component's initialisation. */
export class Pager {
  #turns = $state(0);
  #restartedAt = $state(0);
  #pages: () => number;

  constructor(pages: () => number, seconds: number) {
    this.#pages = pages;
    const several = $derived(pages() > 1);
    $effect(() => {
      void this.#restartedAt;
      if (!several) return;
      const timer = setInterval(() => this.#turns++, seconds * 1000);
      return () => clearInterval(timer);
    });
  }

  get page(): number {
    return this.#turns % Math.max(1, this.#pages());
  }

  /** Goes to a page, and restarts the timer. */
  show(page: number): void {
    this.#turns = page;
    this.#restartedAt = performance.now();
  }
}
