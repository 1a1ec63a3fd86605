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
const TEXT_PER_DIAL = 0.145;
/** No screen can show more clocks legibly, so the search for a layout starts here. */
const MAX_PER_PAGE = 60;

/** Clocks that would be too small to read go on later pages. */
export function wall(count: number, space: Space, wrap: Wrap): Layout {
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

/** One row under a game, each name beside its clock. */
export function strip(count: number, { width, height, unit }: Space, wrap: Wrap): Layout {
  const [dial, text] = [Math.min(height * 0.86, 5.6 * unit), 1.15 * unit];
  // A name that needs all of these lines is set in the smallest text.
  const lines = Math.floor(height / unit / LINE);
  const fits = (columns: number): boolean => {
    const ems = (width / columns - dial) / text - 2 * SIDES;
    return ems >= NARROWEST_NAME - 1 && wrap((ems * text) / unit) <= lines;
  };
  let most = 1;
  while (most < count && fits(most + 1)) most++;
  const perPage = Math.ceil(count / Math.ceil(count / most)) || 1;
  return { perPage, columns: perPage, dial, text, lines };
}

/** The largest square that this many boxes can each have in a space, and how many go across. */
export function boxSize(count: number, width: number, height: number): { size: number; across: number } {
  let best = { size: 0, across: count };
  for (let rows = 1; rows <= count; rows++) {
    const across = Math.ceil(count / rows);
    const size = Math.min(width / across, height / Math.max(3, rows));
    // A row is easier to read than a block, so another row must earn its place.
    if (size > best.size * 1.4) best = { size, across };
  }
  return best;
}
