import { untrack } from 'svelte';
import { bringIntoView } from '$ui/lib/browser/scroll';
import { markMatches, removeMarks } from '$ui/lib/text/marks';

/** Finds words in the note that is being read. */
export class Finder {
  /** The marks of each match. */
  matches = $state.raw<HTMLElement[][]>([]);
  current = $state(0);
  text: string;

  #root: HTMLElement | null = null;
  #isCovered: () => boolean;

  /** What is covered is not searched. Call it during a component's initialisation. */
  constructor(text: string, isCovered: () => boolean) {
    this.text = $state(text);
    this.#isCovered = isCovered;
    $effect(() => {
      isCovered();
      untrack(() => this.#mark());
    });
  }

  /** For `ondraw`. */
  watch = (root: HTMLElement): (() => void) => {
    this.#root = root;
    this.#mark();
    return () => removeMarks(root);
  };

  search(text: string): void {
    [this.text, this.current] = [text, 0];
    this.#mark();
    this.show();
  }

  step(by: number): void {
    const { length } = this.matches;
    this.#choose(length && (this.current + by + length) % length);
    this.show();
  }

  /** Scrolls to the current match. False if there is none. */
  show(): boolean {
    const [first] = this.matches[this.current] ?? [];
    if (first) bringIntoView(first, 'center');
    return !!first;
  }

  #mark(): void {
    if (!this.#root) return;
    removeMarks(this.#root);
    const skipped = `[data-unsearched]${this.#isCovered() ? ', [data-secret]' : ''}`;
    this.matches = this.text ? markMatches(this.#root, this.text, skipped) : [];
    this.#choose(Math.max(0, Math.min(this.current, this.matches.length - 1)));
  }

  #choose(place: number): void {
    for (const mark of this.matches[this.current] ?? []) mark.dataset.found = '';
    for (const mark of this.matches[place] ?? []) mark.dataset.found = 'current';
    this.current = place;
  }
}
