import { backend } from '$backend';
import type { Answer } from '$ui/bindings/Answer';
import type { Query } from '$ui/bindings/Query';
import { untrack } from 'svelte';
import { desk } from './desk.svelte';

/** The answer to a query, kept up to date for as long as its component lives. */
export class LiveQuery<Type extends Query['type']> {
  answer = $state.raw<Extract<Answer, { type: Type }> | null>(null);

  #query: () => Query & { type: Type };
  #latest: Promise<unknown> = Promise.resolve();

  constructor(query: () => Query & { type: Type }) {
    this.#query = query;
    $effect(() => {
      void [desk.done, desk.view, query()];
      untrack(() => void this.refresh());
    });
  }

  /** Resolves once the answer is no older than this call. */
  async refresh(): Promise<void> {
    // What is asked about may have just been deleted, and its page is then on its way out.
    const asking = backend.lookUp(this.#query()).catch(() => null);
    this.#latest = asking;
    const answer = await asking;
    if (this.#latest === asking) this.answer = answer as typeof this.answer;
    else await this.#latest;
  }
}
