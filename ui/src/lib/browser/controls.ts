// What the guards on presses and keys need to know about an element.

/** A second press within this many milliseconds of the first is a slip. */
export const SECOND_PRESS = 500;

/** The note editor's text, which is a field made of ordinary elements. */
export const EDITOR = '[contenteditable=true]';
const TEXT_FIELDS = `input:not([type=checkbox]):not([type=radio]), textarea, ${EDITOR}`;
const CONTROLS = `button, summary, label, a, input, select, textarea, [data-wedge], ${EDITOR}`;

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function isTextField(target: EventTarget | null): target is TextField | HTMLDivElement {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}

export function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** A control marked `data-repeats` means the same after a press, so it may be pressed quickly. */
export function repeats(target: EventTarget | null): boolean {
  return target instanceof Element && target.hasAttribute('data-repeats');
}

/** Hides an event from the browser and from every later listener. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
