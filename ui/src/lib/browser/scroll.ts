/** For the first element of a step, so that each step starts at its top. */
export function scrollToTop(element: Element): void {
  element.closest('main')?.scrollTo(0, 0);
}
