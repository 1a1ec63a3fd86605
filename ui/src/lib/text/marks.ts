// Marks the matches of a search in HTML that Svelte does not own.
import { findSpans } from './folding';

/** More than this many would be slow to draw, and no help. */
export const MAX_MATCHES = 500;

/**
 * Wraps the matches of `typed` in `<mark>`, except inside `skipped`. A match that crosses a change
 * of style has several marks. A live widget's text cannot be split, so the whole widget is marked.
 */
export function markMatches(root: HTMLElement, typed: string, skipped: string): HTMLElement[][] {
  const pieces: { node: Text; start: number; end: number }[] = [];
  let text = '';
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.parentElement?.closest(skipped)) continue;
    pieces.push({ node, start: text.length, end: (text += node.data).length });
  }

  // Backwards, so that splitting a node leaves the places of earlier matches as they were.
  const spans = findSpans(text, typed).slice(0, MAX_MATCHES).reverse();
  return spans
    .map(([from, to]) =>
      pieces
        .filter(({ start, end, node }) => start < to && end > from && node.data.trim())
        .map(({ node, start }) => mark(node, Math.max(from - start, 0), to - start)),
    )
    .reverse();
}

function mark(node: Text, from: number, to: number): HTMLElement {
  let marked = node.parentElement?.closest<HTMLElement>('[data-live]');
  if (!marked) {
    if (to < node.length) node.splitText(to);
    const match = node.splitText(from);
    match.replaceWith((marked = document.createElement('mark')));
    marked.append(match);
  }
  marked.dataset.found = '';
  return marked;
}

export function removeMarks(root: HTMLElement): void {
  for (const marked of root.querySelectorAll('[data-found]')) {
    const parent = marked.parentElement;
    marked.removeAttribute('data-found');
    if (!marked.matches('mark')) continue;
    marked.replaceWith(...marked.childNodes);
    parent?.normalize();
  }
}
