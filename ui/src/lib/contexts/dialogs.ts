import { getContext, setContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

type OpenDialogs = SvelteSet<HTMLDialogElement>;
const KEY = Symbol('dialogs');

/** Lists the dialogs that child components have open, the topmost last. */
export const provideOpenDialogs = (): OpenDialogs => setContext(KEY, new SvelteSet());
export const useOpenDialogs = (): OpenDialogs | undefined => getContext(KEY);
