// Decides what each key press is: typing, a slip, a control's key or a shortcut.
import { flushSync } from 'svelte';
import { isTextField, repeats, swallow } from '$ui/lib/browser/controls';
import { Bindings, isShortcut } from './bindings';
import type { KeyDefinition } from './definition';
import { KeyQueue, type Requests, type Turn } from './keyQueue.svelte';
import { isCharacter, isDigit, isEnter, isLetter, isModifier } from './kinds';
import { SecondKey } from './secondKey';
import { StrayTyping } from './strayTyping.svelte';
import { WaitingLetter, type Letter } from './waitingLetter.svelte';

const PRESSED_BY_ENTER = 'button:not([aria-pressed]), summary, a, select';

export class Keyboard {
  readonly bindings = new Bindings();
  readonly stray = new StrayTyping();
  readonly waiting = new WaitingLetter((letter) => this.#actOn(letter));

  #second = new SecondKey();
  #queue: KeyQueue;
  #lastRun: KeyDefinition | null = null;
  #lastClicked: Node | null = null;

  constructor(requests?: Requests) {
    this.#queue = new KeyQueue(requests);
  }

  /** Whether a key has been pressed that has not finished acting. */
  get busy(): boolean {
    return !!this.waiting.letter || this.#queue.busy;
  }

  /** Sees a press before any control does, and keeps letters and slips from going further. */
  intercept(event: KeyboardEvent): void {
    if (event.isComposing || isModifier(event)) return;
    this.#second.note(event, this.#queue.busy);
    if (this.waiting.is(event)) return this.#hold(event);
    const letter = this.waiting.take();
    if (letter) return this.#follow(letter, event);

    const inField = isTextField(event.target);
    if (!inField && this.stray.includes(event)) return this.#ignore(event);
    if (!isCharacter(event)) this.stray.end();
    if (isLetter(event) && (!inField || this.bindings.first(event))) return this.#hold(event);
    const pressesControl = isEnter(event) || (event.key === ' ' && !inField);
    if (pressesControl && !repeats(event.target) && this.#second.dismiss(event)) swallow(event);
  }

  /** Sees a press after the focused control has, and runs its shortcut. */
  dispatch(event: KeyboardEvent): void {
    const forScreen = isDigit(event) || (isEnter(event) && !this.isOnTabbedButton(event));
    if (forScreen && isShortcut(event) && this.#queue.busy) {
      event.preventDefault();
      return this.#queue.add(this.#turnOf(event));
    }
    const typed = isCharacter(event) && event.key !== ' ' && !isTextField(event.target);
    this.#run(event, event.defaultPrevented);
    if (typed && !event.defaultPrevented) this.#ignore(event);
  }

  /** Records what the pointer last pressed, or null once Tab has moved the focus. */
  noteClick(target: Node | null): void {
    this.#lastClicked = target;
    this.stray.end();
  }

  /** Enter, some text and Enter again are two decisions, however the text was written. */
  noteInput({ target }: Event): void {
    if (isTextField(target)) this.#second.noteText();
  }

  /**
   * Whether the user tabbed to a button, which Enter should then press. A button that has the focus
   * only because it was clicked does not count, nor does a toggle, which takes Space.
   */
  isOnTabbedButton({ target }: KeyboardEvent): boolean {
    if (!(target instanceof Element)) return false;
    return target.matches(PRESSED_BY_ENTER) && !target.contains(this.#lastClicked);
  }

  #hold(event: KeyboardEvent): void {
    swallow(event);
    this.waiting.hold(event);
  }

  #ignore(event: KeyboardEvent): void {
    swallow(event);
    this.stray.add(event);
  }

  /** Another key came while a letter was waiting, which settles what that letter was. */
  #follow(letter: Letter, event: KeyboardEvent): void {
    if (event.key === 'Escape') return;
    if ((isCharacter(event) && !isDigit(event)) || event.key === 'Backspace') {
      if (!isTextField(event.target)) return this.#ignore(event);
      if (!('setRangeText' in event.target)) return;
      const typed = letter.presses.map(({ key }) => key).join('');
      const { selectionStart, selectionEnd } = event.target;
      return event.target.setRangeText(typed, selectionStart ?? 0, selectionEnd ?? 0, 'end');
    }
    if (!isEnter(event) && !isDigit(event)) return this.#actOn(letter);

    let opensField = false;
    this.#actOn(letter, (key) => {
      // The letter may have opened a field, and then the digit is the first thing typed in it.
      flushSync();
      opensField = isDigit(event) && isTextField(document.activeElement);
      if (!key) this.stray.add(event);
      const acts = key && (isDigit(event) ? !opensField : key.thenEnter);
      return acts ? [event] : [];
    });
    if (opensField) event.stopImmediatePropagation();
    else swallow(event);
  }

  /** Runs a letter's shortcut in its turn. `then` is told which, and gives the presses to run next. */
  #actOn(letter: Letter, then?: (key?: KeyDefinition) => KeyboardEvent[]): void {
    this.#queue.add(() => {
      const [first, ...more] = letter.presses;
      const key = this.bindings.first(first);
      if (!key) this.stray.add(first);
      else if (!key.held || !letter.released) this.#run(first);
      const next = [...(key?.repeats ? more : []), ...(then?.(key) ?? [])];
      return next.map((press) => this.#turnOf(press));
    });
  }

  #turnOf(event: KeyboardEvent): Turn {
    return () => void this.#run(event);
  }

  #run(event: KeyboardEvent, handled = false): void {
    for (const [{ key, run }, press] of this.bindings.matching(event, handled)) {
      if (!key.shared) {
        event.preventDefault();
        const mayRepeat = key.repeats && key === this.#lastRun;
        if (!mayRepeat && this.#second.dismiss(event)) return;
        this.#lastRun = key;
        this.stray.end();
      }
      void run(press);
    }
  }
}
