// Keeps words whole. Text whose longest word is too wide shrinks, and breaks only at the smallest size.

/** A `Fit` inside fits its own words, and a field scrolls. */
const LEFT_ALONE = '.unseen, textarea, select, datalist, [data-fit=box]';
/** A box can narrow with its text, so one step may not be enough. The last goes to the smallest size. */
const STEPS = 4;

interface Texts {
  /** The elements that have text of their own. */
  holders: Set<HTMLElement>;
  /** The boxes in which that text wraps. A table counts as one. */
  blocks: Set<HTMLElement>;
}

function textsIn(root: HTMLElement): Texts {
  const texts: Texts = { holders: new Set(), blocks: new Set() };
  function visit(element: HTMLElement, block: HTMLElement): void {
    for (const node of element.childNodes) {
      if (node instanceof Text && node.data.trim()) {
        texts.holders.add(element);
        texts.blocks.add(block);
      } else if (node instanceof HTMLElement && !node.matches(LEFT_ALONE)) {
        const { display, overflowX } = getComputedStyle(node);
        if (display === 'none' || overflowX === 'auto') continue;
        const sameBlock = ['inline', 'contents'].includes(display) || block.tagName === 'TABLE';
        visit(node, sameBlock ? block : node);
      }
    }
  }
  visit(root, root);
  return texts;
}

const sizeOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);

/** The size of the smallest text in `root`, in pixels. */
export const leastTextSize = (root: HTMLElement): number =>
  [...textsIn(root).holders].reduce((least, text) => Math.min(least, sizeOf(text)), Infinity);

/** The smallest size that text may have here, in pixels. */
export const smallestAllowed = (element: Element): number =>
  parseFloat(getComputedStyle(element).getPropertyValue('--smallest')) || 0;

/** The share of a block's width that it and the boxes around it have room for. */
function shareThatFits(block: HTMLElement, root: HTMLElement): number {
  let room = block.clientWidth;
  for (let box = block; box !== root && box.parentElement; box = box.parentElement)
    room = Math.min(room, box.parentElement.clientWidth || room);
  return block.scrollWidth > room + 1 ? room / block.scrollWidth : 1;
}

/** Fits the words inside one element, and remembers what it changed. */
export class WordFitter {
  #root: HTMLElement;
  #shrunk = new Set<HTMLElement>();

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  restore(): void {
    for (const block of this.#shrunk) {
      block.style.removeProperty('font-size');
      block.removeAttribute('data-broken');
    }
    this.#shrunk.clear();
  }

  /** Returns how many blocks had a word that must break. Where all fit, it changes nothing. */
  fit(): number {
    this.restore();
    const root = this.#root;
    const blocks = [...textsIn(root).blocks];
    const tooWide = () =>
      blocks
        .map((block) => ({ block, share: shareThatFits(block, root) }))
        .filter(({ share }) => share < 1)
        .map((wide) => ({ ...wide, size: sizeOf(wide.block) }));

    let wide = tooWide();
    for (let step = 1; step <= STEPS && wide.length > 0; step++) {
      const smallest = smallestAllowed(root);
      for (const { block, share, size } of wide) {
        const wanted = step < STEPS ? size * share * 0.98 : 0;
        block.style.fontSize = `${Math.min(size, Math.max(smallest, wanted))}px`;
        this.#shrunk.add(block);
      }
      wide = tooWide();
    }
    for (const { block } of wide) {
      block.setAttribute('data-broken', '');
      this.#shrunk.add(block);
    }
    return wide.length;
  }
}
