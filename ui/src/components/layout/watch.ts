/**
 * Calls `fit` before the first paint, and whenever the room, its words or its fonts change. A change
 * inside a drawing, such as a clock's tick, does not count. Returns the function that stops it.
 */
export function watch(
  room: HTMLElement,
  content: HTMLElement,
  fit: (newWords: boolean) => void,
): () => void {
  const shape = (): string => [room.clientWidth, room.clientHeight, content.offsetHeight].join();
  let fitted = '';

  function refit(newWords = false): void {
    if (!room.isConnected) return;
    if (room.clientWidth > 0) fit(newWords);
    fitted = shape();
    if (document.fonts.status === 'loading') void document.fonts.ready.then(() => refit());
  }

  function matters({ target }: MutationRecord): boolean {
    const apart = (target instanceof Element ? target : target.parentElement)?.closest(
      'svg, [data-fit=box]',
    );
    return !apart || apart.contains(content);
  }

  queueMicrotask(refit);
  // Resizing anything from inside a ResizeObserver would be reported as a fault.
  const sizes = new ResizeObserver(() =>
    requestAnimationFrame(() => shape() !== fitted && refit()),
  );
  sizes.observe(room);
  sizes.observe(content);
  const words = new MutationObserver((changes) => changes.some(matters) && refit(true));
  words.observe(content, {
    childList: true,
    characterData: true,
    attributeFilter: ['class', 'hidden', 'open'],
    subtree: true,
  });
  return () => [sizes, words].forEach((observer) => observer.disconnect());
}
