// Keeps the page still between pointer down and up, so that a press lands on what it was aimed at.
import { controlAt, EDITOR, isTextField } from './controls';
import { leaveField } from './focus';

/** A long hold, such as a peek, delays new views by no more than this many milliseconds. */
const LONGEST_HOLD = 1000;
/** How long after a finger lifts its click may come. */
const CLICK_DELAY = 100;

/** What is marked `data-drags` follows the pointer, so it needs each new view at once. */
const isDragged = (target: EventTarget | null): boolean =>
  target instanceof Element && target.hasAttribute('data-drags');

export class SteadyPress {
  /** What waits for the press to end. Null while nothing is pressed. */
  #waiting: (() => void)[] | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #focusLater: Element | null = null;

  /** Watches the whole page, for as long as it lives. */
  constructor() {
    addEventListener('pointerdown', ({ target }) => isDragged(target) || this.#hold(), true);
    addEventListener('pointerup', () => this.#releaseIn(CLICK_DELAY), true);
    addEventListener('pointercancel', () => this.#releaseIn(0), true);
    addEventListener('mousedown', (event) => this.#keepFocus(event));
    addEventListener('click', () => this.#click(), true);
  }

  /** Runs `change` now, or if the pointer is down, once its click has been handled. */
  whenUp(change: () => void): void {
    if (this.#waiting) this.#waiting.push(change);
    else change();
  }

  #hold(): void {
    this.#focusLater = null;
    this.#waiting ??= [];
    this.#releaseIn(LONGEST_HOLD);
  }

  #releaseIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const waiting = this.#waiting ?? [];
      this.#waiting = null;
      for (const change of waiting) change();
    }, delay);
  }

  /** Leaving a field can turn a card down or show a reason, so the field is left at the click. */
  #keepFocus(event: MouseEvent): void {
    const { target, button, defaultPrevented } = event;
    if (button !== 0 || defaultPrevented || !isTextField(document.activeElement)) return;
    if (!(target instanceof Element) || target.matches('input, textarea, select')) return;
    if (target.closest(EDITOR)) return;
    event.preventDefault();
    this.#focusLater = target;
  }

  #click(): void {
    this.#releaseIn(0);
    const target = this.#focusLater;
    this.#focusLater = null;
    if (!target) return;
    const control = controlAt(target);
    const next = control instanceof HTMLElement ? control : target.closest('[tabindex]');
    if (next instanceof HTMLElement || next instanceof SVGElement)
      next.focus({ preventScroll: true });
    if (isTextField(document.activeElement) && !(next instanceof HTMLLabelElement)) leaveField();
  }
}
