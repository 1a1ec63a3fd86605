import { asRefusal } from '$ui/lib/backend';
import { useBackend } from '$ui/lib/contexts/backend';
import type { Answer, Query, Refusal } from '$ui/protocol';
import { untrack } from 'svelte';
import { useDesk } from './desk.svelte';

/** The answer to a query, kept up to date for as long as its component lives. */
export class LiveQuery<Type extends Query['type']> {
  answer = $state.raw<Extract<Answer, { type: Type }> | null>(null);

  /** Why there is no answer. */
  refusal = $state.raw<Refusal | null>(null);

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
    const asking = this.#backend.lookUp(this.#query()).catch(asRefusal);
    this.#latest = asking;
    const reply = await asking;
    if (this.#latest !== asking) await this.#latest;
    else if ('code' in reply) [this.answer, this.refusal] = [null, reply];
    else [this.answer, this.refusal] = [reply as typeof this.answer, null];
  }
}
