import { watch } from './watch';
import { WordFitter } from './words';

/** An attachment for a box that may grow taller: it does for words what `Fit` does, and no more. */
export function wholeWords(element: HTMLElement): () => void {
  element.dataset.fit = 'words';
  const words = new WordFitter(element);
  return watch(element, element, () => {
    // Whatever is fitted around this box fits its words too.
    if (!element.parentElement?.closest('[data-fit]')) words.fit();
  });
}
