import { useBackend } from '$ui/lib/contexts/backend';
import type { Answer, Query } from '$ui/protocol';
import { untrack } from 'svelte';
import { useDesk } from './desk.svelte';

/** The answer to a query, kept up to date for as long as its component lives. */
export class LiveQuery<Type extends Query['type']> {
  answer = $state.raw<Extract<Answer, { type: Type }> | null>(null);

  #backend = useBackend();
  #query: () => Query & { type: Type };
  #latest: Promise<unknown> = Promise.resolve();

  /** Call it during a component's initialisation. */
  constructor(query: () => Query & { type: Type }) {
    this.#query = query;
    const desk = useDesk();
    $effect(() => {
      void [desk.accepted, desk.view, query()];
      untrack(() => void this.refresh());
    });
  }

  /** Resolves once the answer is no older than this call. */
  async refresh(): Promise<void> {
    // The query fails if its subject was just deleted. Its page is then about to close.
    const asking = this.#backend.lookUp(this.#query()).catch(() => null);
    this.#latest = asking;
    const answer = await asking;
    if (this.#latest === asking) this.answer = answer as typeof this.answer;
    else await this.#latest;
  }
}
