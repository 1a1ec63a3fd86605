import type { RecapSpan } from '$ui/protocol';
import { SvelteSet } from 'svelte/reactivity';

/** What the GM has done to a recap. It outlasts the dialog, so closing that loses nothing. */
export class RecapDraft {
  of = $state.raw<RecapSpan>('latest');
  /** The keys of the lines and sections that are left out. */
  readonly dropped = new SvelteSet<string>();
  /** The GM's words once they have been saved or copied. Until then they are unsent text. */
  sentWords = $state('');

  keep(key: string, kept: boolean): void {
    if (kept) this.dropped.delete(key);
    else this.dropped.add(key);
  }
}
