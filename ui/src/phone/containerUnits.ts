// Chromium 87 has no `cqw` or `cqh`, so a television's styles are built with variables in their place.

const isContainer = (element: Element): boolean =>
  getComputedStyle(element).getPropertyValue('contain') === 'size';

function measure(element: Element): void {
  if (!(element instanceof HTMLElement)) return;
  const style = getComputedStyle(element);
  const inside = (outer: string, ...paddings: string[]): string =>
    isContainer(element)
      ? `${paddings.reduce((left, padding) => left - parseFloat(padding), parseFloat(outer)) / 100}px`
      : '';
  const width = inside(style.width, style.paddingLeft, style.paddingRight);
  const height = inside(style.height, style.paddingTop, style.paddingBottom);
  element.style.setProperty('--cqw', width);
  element.style.setProperty('--cqh', height);
}

/** Keeps those variables set on every container that the page will ever have. */
export function provideContainerUnits(): void {
  const sizes = new ResizeObserver((changes) => changes.forEach(({ target }) => measure(target)));
  const within = (node: Node): Element[] =>
    node instanceof HTMLElement ? [node, ...node.querySelectorAll('div')] : [];
  new MutationObserver((changes) => {
    for (const { addedNodes, removedNodes } of changes) {
      for (const gone of [...removedNodes].flatMap(within)) sizes.unobserve(gone);
      for (const container of [...addedNodes].flatMap(within).filter(isContainer)) {
        measure(container);
        sizes.observe(container);
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
