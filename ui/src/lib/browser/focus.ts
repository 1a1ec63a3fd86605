/** Focuses an element, and selects its text if it is an input. */
export function takeFocus(element: HTMLElement): void {
  element.focus();
  if (element instanceof HTMLInputElement) element.select();
}

/** Blurs the focused element. A text field saves its pending text when it is blurred. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/**
 * Does `remove`, which takes the pressed button off the page, and gives the focus to the nearest
 * button. After a click it goes to the enclosing region, so that Enter is still the main action.
 */
export async function keepFocusNear(
  { currentTarget: pressed, detail }: MouseEvent & { currentTarget: HTMLButtonElement },
  remove: () => unknown,
): Promise<void> {
  const region = pressed.closest<HTMLElement>('[tabindex="-1"], dialog') ?? document.body;
  const buttons = detail === 0 ? [...region.querySelectorAll('button')] : [];
  await remove();
  if (pressed.isConnected || document.activeElement !== document.body) return;
  const place = buttons.indexOf(pressed);
  const nearest = [...buttons.slice(place), ...buttons.slice(0, place).reverse()];
  (nearest.find((it) => it.isConnected && !it.disabled) ?? region).focus({ preventScroll: true });
}
