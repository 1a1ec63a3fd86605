// How components use the page's keyboard.
import { createContext, onDestroy } from 'svelte';
import { on } from 'svelte/events';
import type { Binding } from './bindings';
import type { KeyDefinition } from './definition';
import { Keyboard } from './dispatcher';
import type { Requests } from './keyQueue.svelte';
import { isKeyOf } from './match';
import { KEYS } from './registry';

const [useKeyboard, setKeyboard] = createContext<Keyboard>();
export { useKeyboard };

// The functions below are called during a component's initialisation, and last as long as it does.

/** Starts listening. Each page's root component calls this once. Keys wait for `requests`. */
export function provideKeyboard(requests?: Requests): Keyboard {
  const keyboard = setKeyboard(new Keyboard(requests));
  const noteClick = ({ target }: Event): void => keyboard.noteClick(target as Node);
  onAnyKey((event) => keyboard.intercept(event));
  onDestroy(on(window, 'keydown', (event) => keyboard.dispatch(event)));
  onDestroy(on(window, 'keyup', (event) => keyboard.waiting.noteRelease(event)));
  onDestroy(on(window, 'pointerdown', noteClick, { capture: true }));
  onDestroy(on(window, 'input', (event) => keyboard.noteInput(event), { capture: true }));
  onAnyKey((event) => isKeyOf(event, KEYS.nextControl) && keyboard.noteClick(null));
  return keyboard;
}

/** Makes a key of the registry call `run`, wherever the focus is. */
export function bindKey(key: KeyDefinition, run: Binding['run'], when?: Binding['when']): void {
  onDestroy(useKeyboard().bindings.add({ key, run, when }));
}

/** Tells `listener` of key presses before any control or binding. Letters and slips are left out. */
export function onAnyKey(listener: (event: KeyboardEvent) => unknown): void {
  onDestroy(on(window, 'keydown', listener, { capture: true }));
}

/** Calls `run` when any key of these entries is released. */
export function onKeyRelease(keys: KeyDefinition[], run: () => unknown): void {
  onDestroy(on(window, 'keyup', (event) => keys.some((key) => isKeyOf(event, key)) && run()));
}
