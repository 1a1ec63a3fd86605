/** Focuses an element, and selects its text if it is an input. */
export function takeFocus(element: HTMLElement): void {
  element.focus();
  if (element instanceof HTMLInputElement) element.select();
}

/** Blurs the focused element. A text field saves its pending text when it is blurred. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
