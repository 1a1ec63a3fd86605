/** Scrolls the page to its top. Attach it to the first element of a game's step. */
export function scrollToTop(element: Element): void {
  element.closest('main')?.scrollTo(0, 0);
}
