// Finds the largest size at which a `Fit`'s content fits its room.
import { breakPages, piecesOf, type Span } from './pageBreaks';
import { watch } from './watch';
import { leastTextSize, smallestAllowed, WordFitter } from './words';

/** `--grand` never reaches 0, so a heading stays larger than its text. */
const LEAST_GRAND = 0.12;
/** Content that needs pages stays small, so that the first page holds most of it. */
const LARGEST_PAGED = 0.25;
const HALVINGS = 6;
/** The room that a page's number takes, in lines of the smallest text. */
const PAGE_NUMBER = 1.25;

/** The largest size from 0 to 1 that passes, given that 0 does. */
function largest(passes: (size: number) => boolean): number {
  let [low, high] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Returns the pages, or none if everything fits at once. */
function fit(room: HTMLElement, content: HTMLElement, words: WordFitter): Span[] {
  const { style } = content;
  const smallest = smallestAllowed(room);
  let leastScale = 1;

  function scaleTo(size: number): void {
    style.setProperty('--grand', String(LEAST_GRAND + (1 - LEAST_GRAND) * size));
    style.fontSize = `${leastScale + (1 - leastScale) * size}em`;
  }
  /** Returns how many blocks have a broken word. */
  const setSize = (size: number): number => (scaleTo(size), words.fit());
  // A badge may hang a little over the side.
  const isNarrow = (): boolean => content.scrollWidth <= content.clientWidth + smallest / 2 + 1;
  const isShort = (): boolean => content.offsetHeight <= room.clientHeight + 1;

  content.removeAttribute('data-crowded');
  if (setSize(1) === 0 && isShort() && isNarrow()) return [];

  words.restore();
  scaleTo(0);
  leastScale = Math.min(1, smallest / leastTextSize(content));
  let broken = setSize(0);
  if (broken > 0 || !isShort() || !isNarrow()) {
    content.setAttribute('data-crowded', '');
    broken = setSize(0);
  }
  const canBeNarrow = isNarrow();
  const fitsAcross = (size: number): boolean =>
    setSize(size) <= broken && (isNarrow() || !canBeNarrow);

  if (isShort()) {
    setSize(largest((size) => fitsAcross(size) && isShort()));
    return [];
  }
  const height = room.clientHeight - PAGE_NUMBER * smallest;
  const pages = (): Span[] => breakPages(piecesOf(content, height), height);
  content.setAttribute('data-measuring', '');
  const fewest = pages().length;
  setSize(largest((size) => size <= LARGEST_PAGED && fitsAcross(size) && pages().length <= fewest));
  const found = pages();
  content.removeAttribute('data-measuring');
  return found;
}

/** Keeps the room's first child fitted. `report` gets its pages, and whether its words changed. */
export function keepFitted(
  room: HTMLElement,
  report: (pages: Span[], newWords: boolean) => void,
): () => void {
  const content = room.firstElementChild as HTMLElement;
  const words = new WordFitter(content);
  return watch(room, content, (newWords) => report(fit(room, content, words), newWords));
}
