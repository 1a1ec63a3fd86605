import { SECOND_PRESS } from '$ui/lib/browser/controls';
import { chordOf } from './kinds';

/** Knows which key presses came hard on the heels of the same key. */
export class SecondKey {
  #last: KeyboardEvent | null = null;
  /** Each second press, with the press before it. */
  #firsts = new WeakMap<KeyboardEvent, KeyboardEvent>();

  /** Call it for every press, in order. While `busy`, the first press has had no answer yet. */
  note(event: KeyboardEvent, busy: boolean): void {
    const [last, time] = [this.#last, event.timeStamp];
    const soon = last && (busy || event.repeat || time - last.timeStamp < SECOND_PRESS);
    if (soon && chordOf(last) === chordOf(event)) this.#firsts.set(event, last);
    this.#last = event;
  }

  /** Call it when text arrives, which it can with no key: dictated, swiped or from a suggestion. */
  noteText(): void {
    this.#last = null;
  }

  /** Whether this is a second press. If so it is forgotten, so it does not prolong the wait. */
  dismiss(event: KeyboardEvent): boolean {
    const first = this.#firsts.get(event);
    if (first && this.#last === event) this.#last = first;
    return !!first;
  }
}
