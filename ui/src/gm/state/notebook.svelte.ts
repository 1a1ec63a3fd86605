import { SvelteMap } from 'svelte/reactivity';

/** How the GM has arranged Prep. It is kept from page to page. */
export class Notebook {
  /** Whether each folder is unfolded, for those that have been folded or unfolded. */
  readonly unfolded = new SvelteMap<string, boolean>();
  /** Only notes with this tag are listed. Empty lists them all. */
  tag = $state('');
  /** Whether a note takes the rail's room. Undefined until the GM chooses. */
  wide = $state<boolean>();
}
