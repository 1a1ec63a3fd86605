import { SvelteSet } from 'svelte/reactivity';

/** The fields whose text has not reached the file yet. */
export const unsaved = new SvelteSet<symbol>();
