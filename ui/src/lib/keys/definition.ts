// What an entry of the key registry is, and how its keys are written on the screen.
import { SYSTEM } from '$ui/lib/browser/system';

export interface KeyDefinition {
  name: string;
  /** For a command that toggles something: its name while that thing is on. */
  nameWhenOn?: string;
  /** Its text in the shortcut sheet, if that differs from its name. */
  help?: string;
  /**
   * Such as "B", "Esc", "Mod Shift Z" or the range "Alt 1–9". The first is the one shown.
   * Mod is Ctrl or ⌘.
   */
  keys?: string[];
  /** Each key picks a different choice, so the shortcut sheet lists them all. */
  choices?: boolean;
  /** Also works in a text field. */
  anywhere?: boolean;
  /** Also works in a text field, in a dialog and with any modifier. It must have only one key. */
  inDialogs?: boolean;
  /** Also works while a dialog is open, and in that dialog's field while it is `data-idle`. */
  overDialogs?: boolean;
  /** Every press counts, however quick, and so does holding the key down. */
  repeats?: boolean;
  /** A letter that acts only if it is still down when its wait ends. */
  held?: boolean;
  /** A letter after which Enter still does the screen's main action, however soon it comes. */
  thenEnter?: boolean;
  /** Leaves the key press to other bindings and to the browser as well. */
  shared?: boolean;
  /** When it is bound, if not always. Entries that differ in this may use the same key. */
  during?: string;
}

/** Every key of an entry, with ranges spelt out. A handler's `index` counts in this list. */
export function expandKeys({ keys = [] }: KeyDefinition): string[] {
  return keys.flatMap((key) => {
    const [, modifiers, from, to] = /^(.*)(\d)–(\d)$/.exec(key) ?? [];
    if (!from) return key;
    const length = Number(to) - Number(from) + 1;
    return Array.from({ length }, (_, step) => `${modifiers}${Number(from) + step}`);
  });
}

const EVENT_KEYS: Record<string, string> = {
  Esc: 'Escape',
  Space: ' ',
  PgUp: 'PageUp',
  PgDn: 'PageDown',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
};

/** What a `KeyboardEvent` calls the key that the registry writes as `name`. */
export const eventKey = (name: string): string => EVENT_KEYS[name] ?? name;

const forThisSystem = (key: string): string => key.replace('Mod', SYSTEM === 'mac' ? '⌘' : 'Ctrl');

/** One key of an entry, to show beside its control. Empty if there is no key at `index`. */
export function keyHint(definition: KeyDefinition, index = 0): string {
  return forThisSystem(expandKeys(definition)[index] ?? '');
}

/** An entry's keys as the shortcut sheet shows them: "Ctrl K", "1–9" or "Y N". */
export function keyLabel({ keys = [], choices }: KeyDefinition): string {
  return (choices ? keys : keys.slice(0, 1)).map(forThisSystem).join(' ');
}
