import { chordOf } from './kinds';

/** Longer than the gap between two letters of a word, in milliseconds. */
const WAIT = 280;

/** One bare letter, and any more presses of it that followed. */
export interface Letter {
  presses: [KeyboardEvent, ...KeyboardEvent[]];
  released: boolean;
}

/** Holds a bare letter back until it is clear that it does not begin a word. */
export class WaitingLetter {
  letter = $state.raw<Letter | null>(null);

  #timer: ReturnType<typeof setTimeout> | undefined;
  #act: (letter: Letter) => void;

  /** `act` is called when a letter's wait ends with no other key pressed. */
  constructor(act: (letter: Letter) => void) {
    this.#act = act;
  }

  is(event: KeyboardEvent): boolean {
    return !!this.letter && chordOf(this.letter.presses[0]) === chordOf(event);
  }

  hold(event: KeyboardEvent): void {
    if (this.letter && event.repeat) return;
    const letter = (this.letter ??= { presses: [event], released: false });
    if (letter.presses[0] !== event) letter.presses.push(event);
    letter.released = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.take() && this.#act(letter), WAIT);
  }

  noteRelease({ code }: KeyboardEvent): void {
    if (this.letter?.presses[0].code === code) this.letter.released = true;
  }

  /** Ends the wait without acting, and returns the letter if there was one. */
  take(): Letter | null {
    const { letter } = this;
    clearTimeout(this.#timer);
    this.letter = null;
    return letter;
  }
}
