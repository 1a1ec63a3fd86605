// Where content that is too tall for its room can be cut into pages.

/** A stretch of the content's height, in pixels from its top. */
export interface Span {
  top: number;
  bottom: number;
}

/** A block that takes no more than this share of a page is never split. */
const KEPT_WHOLE = 0.45;
/** A clean cut is not worth a page that is emptier than this. */
const EMPTIEST = 0.3;

/** The lines, pictures and small blocks in `content`, none of which a page may cut through. */
export function piecesOf(content: HTMLElement, room: number): Span[] {
  const origin = content.getBoundingClientRect();
  // The preview is drawn scaled.
  const scale = origin.height / content.offsetHeight || 1;
  const spanOf = ({ top, bottom }: DOMRect): Span => ({
    top: (top - origin.top) / scale,
    bottom: (bottom - origin.top) / scale,
  });

  function linesOf(text: Text, holder: Element): Span[] {
    const range = new Range();
    range.selectNodeContents(text);
    const leading = parseFloat(getComputedStyle(holder).lineHeight) || Infinity;
    // The boxes of closely set lines overlap, which would leave nowhere to cut.
    return [...range.getClientRects()].map(spanOf).map(({ top, bottom }) => {
      const overlap = Math.max(0, bottom - top - leading) / 2;
      return { top: top + overlap, bottom: bottom - overlap };
    });
  }

  const within = (element: Element): Span[] =>
    [...element.childNodes].flatMap((node) => {
      if (node instanceof Text) return node.data.trim() ? linesOf(node, element) : [];
      if (!(node instanceof Element) || node.matches('.unseen')) return [];
      const span = spanOf(node.getBoundingClientRect());
      const height = span.bottom - span.top;
      if (height === 0) return [];
      if (node.matches('svg, img')) return [span];
      const { display, breakInside } = getComputedStyle(node);
      const most = breakInside === 'avoid' ? room : room * KEPT_WHOLE;
      return display !== 'inline' && height <= most ? [span] : within(node);
    });
  return within(content);
}

/** Pages of at most `room`. Where columns leave no clean cut, the next page repeats the cut lines. */
export function breakPages(pieces: Span[], room: number): Span[] {
  const end = pieces.reduce((end, { bottom }) => Math.max(end, bottom), 0);
  const topOfCut = (at: number): number =>
    pieces.reduce(
      (least, { top, bottom }) => (top < at - 1 && bottom > at + 1 ? Math.min(least, top) : least),
      at,
    );

  const pages: Span[] = [];
  for (let top = 0; ;) {
    const limit = top + Math.max(2, room);
    if (limit + 1 >= end) return [...pages, { top, bottom: limit }];
    let cut = limit;
    while (topOfCut(cut) < cut) cut = topOfCut(cut);
    const next = topOfCut(limit);
    const clean = cut > top + 1 && (cut === next || cut >= top + room * EMPTIEST);
    pages.push({ top, bottom: clean ? cut : limit });
    if (clean) top = cut;
    else top = next > top + 1 ? next : limit;
  }
}
