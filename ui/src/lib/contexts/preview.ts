import { getContext, setContext } from 'svelte';

const KEY = Symbol('preview');

/** Marks what is drawn below as a picture of the display, with no roles or labels of its own. */
export function markAsPreview(): void {
  setContext(KEY, true);
}

export function inPreview(): boolean {
  return getContext(KEY) === true;
}
