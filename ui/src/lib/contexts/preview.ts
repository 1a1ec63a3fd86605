import { getContext, setContext } from 'svelte';

const KEY = Symbol('preview');

/** Marks child components as a preview: they make no sound, and clocks get no ARIA roles. */
export function markAsPreview(): void {
  setContext(KEY, true);
}

export function inPreview(): boolean {
  return getContext(KEY) === true;
}
