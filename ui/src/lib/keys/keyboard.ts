// When a key press is a shortcut, and when it belongs to the control under it.
import { SYSTEM } from '$ui/lib/browser/system';

let clicked: Node | null = null;
addEventListener('pointerdown', (event) => (clicked = event.target as Node), true);
addEventListener('keydown', (event) => event.key === 'Tab' && (clicked = null), true);

const MODIFIER = SYSTEM === 'mac' ? '⌘' : 'Ctrl';

/** "B", "?" or "Mod Shift Z". Shift counts only with Mod, and only on a letter. */
export function keysOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a keyboard of another script, a letter is known by its place.
  const name = (/^[^ -~]$/.test(key) && /^Key(.)$/.exec(code)?.[1]) || key.toUpperCase();
  if (!ctrlKey && !metaKey) return name;
  return `Mod ${shiftKey && /^[A-Z]$/.test(name) ? 'Shift ' : ''}${name}`;
}

/** Keys as this system names them. */
export const keyNames = (keys = ''): string => keys.replace('Mod', MODIFIER);

/** Shortcuts keep quiet while the GM is typing or a dialog is open. */
export function isShortcut(event: KeyboardEvent): boolean {
  const typing =
    event.target instanceof Element &&
    event.target.matches('input:not([type=checkbox], [type=radio]), textarea, select');
  return !typing && !event.defaultPrevented && !document.querySelector('dialog[open]');
}

/** The key of an unmodified shortcut, in lower case. */
export function plainKey(event: KeyboardEvent): string | null {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return isShortcut(event) && !modified ? keysOf(event).toLowerCase() : null;
}

/**
 * Enter does the screen's main action, unless the GM has tabbed to a button that it would press.
 * A button that was merely clicked does not count, nor does a toggle, which takes Space.
 */
export function isMainEnter(event: KeyboardEvent): boolean {
  if (plainKey(event) !== 'enter' || event.repeat) return false;
  const focused = event.target instanceof Element ? event.target : null;
  return !focused?.matches('button:not([aria-pressed]), summary, a') || focused.contains(clicked);
}
