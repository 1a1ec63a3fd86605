import { isCharacter, isEnter } from './kinds';

/** A character within this many milliseconds of a stray one is part of the same words. */
const WORD_GAP = 1000;
/** People pause longer than that before the Enter that ends a line. */
const ENTER_GAP = 5000;
const NOTICE_TIME = 2500;

/** Words that are being typed while no field has the focus. */
export class StrayTyping {
  /** While true, the screen says that nothing is being typed into. */
  noticed = $state(false);

  #lastTyped = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Records a key press as stray. An Enter ends the words. */
  add(event: KeyboardEvent): void {
    this.#lastTyped = isEnter(event) ? -Infinity : event.timeStamp;
    this.noticed = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.noticed = false), NOTICE_TIME);
  }

  /** Whether the press goes on with stray words, or is the Enter after them. */
  includes(event: KeyboardEvent): boolean {
    const gap = event.timeStamp - this.#lastTyped;
    if (isEnter(event)) return gap < ENTER_GAP;
    return gap < WORD_GAP && (isCharacter(event) || event.key === 'Backspace');
  }

  /** The user has done something else, so they are no longer typing. */
  end(): void {
    this.#lastTyped = -Infinity;
    this.noticed = false;
  }
}
