// What a viewer would find wrong with the text on a page.

/**
 * Runs in the page. `faults` names text that is too small, cut off, broken inside a word or written
 * over other text. `waiting` lists the words that are on another page now, and `seen` those in sight.
 *
 * `smallest` is in pixels; on the display it is a fortieth of the height. A page that `scrolls` has
 * no bottom edge, and may have bars over its text. Nothing may reach into the `margin`, which is a percentage.
 */
export function surveyText({ within = 'main', smallest, scrolls = false, margin = 0 } = {}) {
  const least = smallest ?? innerHeight / 40;
  // No real word is longer, so a box too narrow for this many letters is a fault of the layout.
  const REAL_WORD = 20;
  const overlay = [...document.querySelectorAll('.stage [role=status]')].at(-1);
  const root = (within === 'main' && overlay) || document.querySelector(within);
  const style = (element) => getComputedStyle(element);
  const [faults, seen, waiting, lines] = [new Set(), [], [], []];

  const [x, y] = [(innerWidth * margin) / 100, (innerHeight * margin) / 100];
  const screen = { left: x, right: innerWidth - x, top: y, bottom: innerHeight - y };
  if (scrolls) Object.assign(screen, { top: -Infinity, bottom: Infinity });
  const holds = (box, { left, top, right, bottom }, slack = 2) =>
    left >= box.left - slack &&
    right <= box.right + slack &&
    top >= box.top - slack &&
    bottom <= box.bottom + slack;

  /** The boxes that an element's text must be inside. A `paged` one may have it on another page. */
  function boundsOf(element) {
    const bounds = [{ box: screen }];
    for (let around = element; around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, clipPath } = style(around);
      const box = around.getBoundingClientRect().toJSON();
      const paged = !!around.parentElement.querySelector(':scope > [data-pages]');
      if (around.style?.clipPath && paged) {
        const [, top, bottom] = /inset\(([\d.e-]+)px.*?- ([\d.]+)px/.exec(clipPath) ?? [];
        if (top) Object.assign(box, { top: box.top + +top, bottom: box.top + +bottom });
        bounds.push({ box, paged });
      } else if (around.dataset.fit === 'box' || [overflowX, overflowY].includes('hidden'))
        bounds.push({ box, paged: paged && around.matches('.sheet') });
    }
    return bounds;
  }

  /** The part of a line's box that its letters are sure to cover. */
  function inked({ left, right, top, bottom }, size) {
    const spare = Math.max(0, bottom - top - size * 0.75) / 2;
    return { left, right, top: top + spare, bottom: bottom - spare };
  }

  function couldHaveFitted(element, rects, size) {
    let block = element;
    while (style(block).display === 'inline') block = block.parentElement;
    const { paddingLeft, paddingRight } = style(block);
    const room = block.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return (rects.reduce((sum, { width }) => sum + width, 0) * least) / size < room - 2;
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest('.unseen, textarea, option')) continue;
    if (element.closest('details:not([open])') && !element.closest('summary')) continue;
    if (style(element).visibility === 'hidden' || element.getClientRects().length === 0) continue;
    const matrix = element.getScreenCTM?.();
    const size =
      parseFloat(style(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < least * 0.995) faults.add(`small: ${node.data.trim()}`);
    const bounds = boundsOf(element);

    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}’']+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
      const isBroken = rects.some(({ top }) => Math.abs(top - rects[0].top) > size / 2);
      const spaced = !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word);
      if (isBroken && spaced && (word.length <= REAL_WORD || couldHaveFitted(element, rects, size)))
        faults.add(`broken: ${word}`);
      for (const [line, rect] of rects.map((rect) => inked(rect, size)).entries()) {
        const outside = bounds.filter(({ box }) => !holds(box, rect));
        const name = `${word} (${index}.${line} of ${node.data.trim().slice(0, 30)})`;
        if (outside.some(({ paged }) => paged)) waiting.push(name);
        else if (outside.length > 0) faults.add(`cut: ${word}`);
        else {
          seen.push(name);
          if (!scrolls) lines.push({ word, node, ...rect });
        }
      }
    }
  }

  for (const [place, one] of lines.entries())
    for (const other of lines.slice(0, place)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && across > 2 && down > 2)
        faults.add(`overlap: ${other.word} and ${one.word}`);
    }

  for (const drawing of root.querySelectorAll('svg[role], img:not([data-handout] *, [alt=""])')) {
    const rect = drawing.getBoundingClientRect();
    if (rect.width === 0 || drawing.closest('[data-handout]')) continue;
    const outside = boundsOf(drawing.parentElement).filter(({ box }) => !holds(box, rect, least));
    if (outside.length > 0 && !outside.some(({ paged }) => paged))
      faults.add(`cut: ${drawing.ariaLabel ?? drawing.alt}`);
  }

  const counts = [...root.querySelectorAll('[data-pages]')].map(({ dataset }) => +dataset.pages);
  return { faults: [...faults], seen, waiting, pages: Math.max(1, ...counts) };
}
