// Which binding a key press is for, given where the focus is.
import { isTextField } from '$ui/lib/browser/controls';
import type { KeyDefinition } from './definition';

import { matchIndex } from './match';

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

const dialogIsOpen = (): boolean => !!document.querySelector('dialog[open]');

/** False if the press is in a text field or a dialog, or a control has already handled it. */
export function isShortcut(event: KeyboardEvent): boolean {
  return !isTextField(event.target) && !event.defaultPrevented && !dialogIsOpen();
}

function isAllowed(key: KeyDefinition, event: KeyboardEvent, handled: boolean): boolean {
  if (key.inDialogs) return true;
  if (dialogIsOpen() && !key.overDialogs) return false;
  if (key.anywhere) return true;
  if (!isTextField(event.target)) return !handled;
  // An idle field has nothing typed in it to undo, so it lets Ctrl Z through.
  return (
    event.target.hasAttribute('data-idle') && (event.ctrlKey || event.metaKey || dialogIsOpen())
  );
}

export class Bindings {
  #all = new Set<Binding>();

  /** Adds a binding, and returns the function that removes it. Earlier bindings come first. */
  add(binding: Binding): () => void {
    this.#all.add(binding);
    return () => this.#all.delete(binding);
  }

  /** The bindings to run, up to the first that is not shared. `handled` means by a control. */
  *matching(event: KeyboardEvent, handled = false): Generator<[Binding, KeyPress]> {
    for (const binding of [...this.#all]) {
      const { key, when } = binding;
      const press = { index: matchIndex(event, key), event };
      if (press.index < 0 || !isAllowed(key, event, handled) || (when && !when(press))) continue;
      yield [binding, press];
      if (!key.shared) return;
    }
  }

  first(event: KeyboardEvent): KeyDefinition | undefined {
    const [match] = this.matching(event);
    return match?.[0].key;
  }
}
