import { getContext, setContext } from 'svelte';

const KEY = Symbol('upright');

/** Tells child components whether the display is taller than it is wide. CSS has `[data-upright]`. */
export function provideUpright(upright: () => boolean): void {
  setContext(KEY, upright);
}

export function useUpright(): () => boolean {
  return getContext<(() => boolean) | undefined>(KEY) ?? (() => false);
}
