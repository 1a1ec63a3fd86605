/** Scrolls the page to its top. Attach it to the first element of a game's step. */
export function scrollToTop(element: Element): void {
  element.closest('main')?.scrollTo(0, 0);
}

/** Scrolls to an element, first unfolding whatever it is folded in. */
export function bringIntoView(element: Element, block: ScrollLogicalPosition): void {
  for (let part = element; part.parentElement; part = part.parentElement)
    if (part.parentElement instanceof HTMLDetailsElement && !part.matches('summary'))
      part.parentElement.open = true;
  element.scrollIntoView({ block });
}
