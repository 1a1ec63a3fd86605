// How many clocks fit in a space, and how large.

export interface Layout {
  perPage: number;
  columns: number;
  /** The diameter of a clock, in pixels. */
  dial: number;
  /** The size of a name's letters, in pixels. */
  text: number;
  /** How many lines a name, its caption and its owner may take. */
  lines: number;
  /** If each name is beside its clock and not under it, the height of a row in pixels. */
  row?: number;
}

export interface Space {
  width: number;
  height: number;
  /** The smallest text allowed. */
  unit: number;
}

/** How many lines the longest name needs, in a column this many ems wide. */
export type Wrap = (ems: number) => number;

/** In ems: a line of a name, the room above the first, and the room beside them. */
export const LINE = 1.25;
export const GAP = 0.4;
const SIDES = 0.6;
const SMALLEST_DIAL = 4.4;
const NARROWEST_NAME = 7;
const LARGEST_TEXT = 2.6;
const MOST_LINES_ALONE = 8;
const STRIP_LINES = 5;
/** A row of clocks that is narrower than this has the smallest dials. */
const NARROW = 30;
const TEXT_PER_DIAL = 0.145;
/** No screen can show more clocks legibly, so the search for a layout starts here. */
const MAX_PER_PAGE = 60;

/** Clocks that would be too small to read go on later pages. */
export function wall(count: number, space: Space, wrap: Wrap): Layout {
  const [under, beside] = [namesUnder(count, space, wrap), namesBeside(count, space, wrap)];
  const pagesOf = ({ perPage }: Layout): number => Math.ceil(count / perPage);
  return beside && pagesOf(beside) < pagesOf(under) ? beside : under;
}

/** A list, which holds more long names than a grid does on a narrow screen. */
function namesBeside(count: number, { width, height, unit }: Space, wrap: Wrap): Layout | null {
  const dial = SMALLEST_DIAL * unit;
  let best: Layout | null = null;
  for (let columns = 1; width / columns > dial + NARROWEST_NAME * unit; columns++) {
    const lines = wrap((width / columns - dial) / unit - 2 * SIDES);
    const row = Math.max(dial, lines * LINE * unit) + GAP * unit;
    const most = Math.floor(height / row) * columns;
    const perPage = Math.ceil(count / Math.ceil(count / most));
    if (most > 0 && perPage > (best?.perPage ?? 0))
      best = { perPage, columns, dial, text: unit, lines, row };
  }
  return best;
}

function namesUnder(count: number, space: Space, wrap: Wrap): Layout {
  for (let pages = Math.ceil(count / MAX_PER_PAGE) || 1; ; pages++) {
    const layout = largest(Math.max(1, Math.ceil(count / pages)), space, wrap);
    if (layout.dial >= SMALLEST_DIAL * space.unit || layout.perPage === 1) return layout;
  }
}

function largest(perPage: number, { width, height, unit }: Space, wrap: Wrap): Layout {
  let best: Layout = { perPage, columns: 1, dial: 0, text: unit, lines: 1 };
  for (let columns = 1; columns <= perPage; columns++) {
    if (columns > 1 && width / columns < NARROWEST_NAME * unit) break;
    const tall = height / Math.ceil(perPage / columns) - GAP * unit;
    for (let tenths = LARGEST_TEXT * 10; tenths >= 10; tenths--) {
      const text = (unit * tenths) / 10;
      const needed = wrap(width / columns / text - SIDES);
      const lines = perPage === 1 ? Math.min(needed, MOST_LINES_ALONE) : needed;
      const dial = Math.min((width / columns) * 0.86, tall - (lines * LINE + GAP) * text);
      if (tenths > 10 && (text > dial * TEXT_PER_DIAL || lines > 4)) continue;
      if (dial > best.dial) best = { perPage, columns, dial, text, lines };
      break;
    }
  }
  return best;
}

/** One row under a game, each name beside its clock. It is only as tall as its names need. */
export function strip(count: number, { width, unit }: Space, wrap: Wrap): Layout {
  const [dial, text] = [(width < NARROW * unit ? SMALLEST_DIAL : 5.6) * unit, 1.15 * unit];
  // A name that needs many lines is set in the smallest text.
  const emsIn = (columns: number): number => (width / columns - dial - 2 * SIDES * text) / unit;
  const fits = (columns: number): boolean =>
    emsIn(columns) >= NARROWEST_NAME && wrap(emsIn(columns)) <= STRIP_LINES;
  let most = 1;
  while (most < count && fits(most + 1)) most++;
  const perPage = Math.ceil(count / Math.ceil(count / most)) || 1;
  const lines = Math.min(wrap(emsIn(perPage)), STRIP_LINES + 1);
  const row = Math.max(dial, lines * LINE * unit) + GAP * unit;
  return { perPage, columns: perPage, dial, text, lines, row };
}

/** A track's box with its gap, in ems of the track's own size. */
export const BOX = 1.1;
/** A track's boxes go in more rows only while they would be smaller than this, in ems. */
const ROOMY_BOX = 1.4;

/** The square that each of a track's boxes has in a space, and how many go across. */
export function boxSize(
  count: number,
  { width, height, unit }: Space,
): { size: number; across: number } {
  let best = { size: 0, across: count };
  for (let rows = 1; rows <= count && best.size < ROOMY_BOX * unit; rows++) {
    const across = Math.ceil(count / rows);
    const size = Math.min(width / across, height / Math.max(2.5, rows));
    if (size > best.size) best = { size, across };
  }
  return best;
}

/** In ems of the names: a clock in the strip is never wider. */
export const WIDEST_IN_STRIP = 30;
const TALLEST_BOX_IN_STRIP = 2;

/** The square of each box if a track fits the strip as one row over its name, and otherwise null. */
export function boxOverName(
  count: number,
  { row = 0, lines, text }: Layout,
  { width, unit }: Omit<Space, 'height'>,
): number | null {
  const size = Math.min(
    (Math.min(width, WIDEST_IN_STRIP * text) - 2 * SIDES * text) / count,
    row - lines * LINE * unit - GAP * text,
    TALLEST_BOX_IN_STRIP * unit,
  );
  return size >= ROOMY_BOX * unit ? size : null;
}
