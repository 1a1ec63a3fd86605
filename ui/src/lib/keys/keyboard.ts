// The page's one listener for shortcuts. It decides whether a key press is a shortcut or belongs
// to the focused control, and runs the binding for it.
import { createContext, onDestroy } from 'svelte';
import { on } from 'svelte/events';
import type { KeyDefinition } from './definition';
import { isKeyOf, matchIndex } from './match';
import { KEYS } from './registry';

export interface KeyPress {
  /** Which of the entry's keys was pressed, counting through `expandKeys`. */
  index: number;
  event: KeyboardEvent;
}

export interface Binding {
  key: KeyDefinition;
  run: (press: KeyPress) => unknown;
  /** While this returns false, the press is left to other bindings and to the browser. */
  when?: (press: KeyPress) => unknown;
}

const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio]), textarea, select';
const PRESSED_BY_ENTER = 'button:not([aria-pressed]), summary, a';

const dialogIsOpen = (): boolean => !!document.querySelector('dialog[open]');

/** False if the press is in a text field or a dialog, or a control has already handled it. */
export function isShortcut(event: KeyboardEvent): boolean {
  const typing = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
  return !typing && !event.defaultPrevented && !dialogIsOpen();
}

function isAllowed(key: KeyDefinition, event: KeyboardEvent): boolean {
  if (event.repeat && !key.repeats && !event.ctrlKey && !event.metaKey) return false;
  return key.inDialogs || (key.anywhere ? !dialogIsOpen() : isShortcut(event));
}

export class Keyboard {
  #bindings = new Set<Binding>();
  #lastClicked: Node | null = null;

  /** Adds a binding, and returns the function that removes it. Earlier bindings come first. */
  bind(binding: Binding): () => void {
    this.#bindings.add(binding);
    return () => this.#bindings.delete(binding);
  }

  dispatch(event: KeyboardEvent): void {
    for (const { key, run, when } of [...this.#bindings]) {
      const press = { index: matchIndex(event, key), event };
      if (press.index < 0 || !isAllowed(key, event) || (when && !when(press))) continue;
      if (!key.shared) event.preventDefault();
      void run(press);
      if (!key.shared) return;
    }
  }

  /** Records what the pointer last pressed, or null once Tab has moved the focus. */
  noteClick(target: Node | null): void {
    this.#lastClicked = target;
  }

  /**
   * Whether the user tabbed to a button, which Enter should then press. A button that has the focus
   * only because it was clicked does not count, nor does a toggle, which takes Space.
   */
  isOnTabbedButton({ target }: KeyboardEvent): boolean {
    if (!(target instanceof Element)) return false;
    return target.matches(PRESSED_BY_ENTER) && !target.contains(this.#lastClicked);
  }
}

const [useKeyboard, setKeyboard] = createContext<Keyboard>();
export { useKeyboard };

// The functions below are called during a component's initialisation, and last as long as it does.

/** Starts listening. Each page's root component calls this once. */
export function provideKeyboard(): void {
  const keyboard = setKeyboard(new Keyboard());
  const noteClick = ({ target }: Event): void => keyboard.noteClick(target as Node);
  onDestroy(on(window, 'keydown', (event) => keyboard.dispatch(event)));
  onDestroy(on(window, 'pointerdown', noteClick, { capture: true }));
  onAnyKey((event) => isKeyOf(event, KEYS.nextControl) && keyboard.noteClick(null));
}

/** Makes a key of the registry call `run`, wherever the focus is. */
export function bindKey(key: KeyDefinition, run: Binding['run'], when?: Binding['when']): void {
  onDestroy(useKeyboard().bind({ key, run, when }));
}

/** Tells `listener` of every key press, before any control or binding sees it. */
export function onAnyKey(listener: (event: KeyboardEvent) => unknown): void {
  onDestroy(on(window, 'keydown', listener, { capture: true }));
}

/** Calls `run` when any key of these entries is released. */
export function onKeyRelease(keys: KeyDefinition[], run: () => unknown): void {
  onDestroy(on(window, 'keyup', (event) => keys.some((key) => isKeyOf(event, key)) && run()));
}
