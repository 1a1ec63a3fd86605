/** Whatever sends the page's requests. */
export interface Requests {
  readonly inFlight: number;
  /** Resolves when everything asked so far has been answered and drawn. */
  settled: () => Promise<unknown>;
}

/** Makes each quick key wait for the last one's result, so that it acts on the screen it expects. */
export class KeyQueue {
  #length = $state(0);
  #tail: Promise<unknown> = Promise.resolve();
  #requests: Requests | undefined;

  /** With no `requests`, nothing waits. */
  constructor(requests?: Requests) {
    this.#requests = requests;
  }

  get busy(): boolean {
    return this.#length > 0 || !!this.#requests?.inFlight;
  }

  /** Runs `press` at once if nothing is under way. */
  add(press: () => void): void {
    if (!this.busy) return press();
    this.#length++;
    const turn = this.#tail.then(() => this.#requests?.settled()).then(press);
    this.#tail = turn.catch(reportError).finally(() => this.#length--);
  }
}
