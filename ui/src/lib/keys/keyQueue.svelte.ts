/** Whatever sends the page's requests. */
export interface Requests {
  readonly inFlight: number;
  /** Resolves when everything asked so far has been answered and drawn. */
  settled: () => Promise<unknown>;
}

/** What a key does. It may return the keys that came with it, which go ahead of any later ones. */
export type Turn = () => Turn[] | undefined;

/** Makes each quick key wait for the last one's result, so that it acts on the screen it expects. */
export class KeyQueue {
  #waiting: Turn[] = [];
  #working = $state(false);
  #requests: Requests | undefined;

  /** With no `requests`, nothing waits. */
  constructor(requests?: Requests) {
    this.#requests = requests;
  }

  get busy(): boolean {
    return this.#working || !!this.#requests?.inFlight;
  }

  /** Takes the turn at once if nothing is under way. */
  add(turn: Turn): void {
    if (!this.busy) return turn()?.forEach((next) => this.add(next));
    this.#waiting.push(turn);
    if (!this.#working) void this.#work();
  }

  async #work(): Promise<void> {
    this.#working = true;
    while (this.#waiting.length) {
      await this.#requests?.settled();
      try {
        this.#waiting.unshift(...(this.#waiting.shift()?.() ?? []));
      } catch (error) {
        // It is reported as uncaught, and the keys after it are still handled.
        void Promise.reject(error);
      }
    }
    this.#working = false;
  }
}
