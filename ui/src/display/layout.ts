// How many clocks fit in a space, and how large.

export interface Layout {
  perPage: number;
  columns: number;
  /** The diameter of a clock, in pixels. */
  dial: number;
  /** The size of a name's letters, in pixels. */
  text: number;
}

/** A name's room under its clock, in lines of its own text. */
export const NAME_HEIGHT = 2.9;
const SMALLEST_DIAL = 4.4;
const NARROWEST_NAME = 7;
const TEXT_PER_DIAL = 0.135;

/** `unit` is the smallest text allowed. Clocks that would be too small to read go on later pages. */
export function wall(count: number, width: number, height: number, unit: number): Layout {
  for (let pages = 1; ; pages++) {
    const layout = largest(Math.max(1, Math.ceil(count / pages)), width, height, unit);
    if (layout.dial >= SMALLEST_DIAL * unit || layout.perPage === 1) return layout;
  }
}

function largest(perPage: number, width: number, height: number, unit: number): Layout {
  let best: Layout = { perPage, columns: 1, dial: 0, text: unit };
  for (let columns = 1; columns <= perPage; columns++) {
    if (columns > 1 && width / columns < NARROWEST_NAME * unit) break;
    const tall = height / Math.ceil(perPage / columns) - 0.4 * unit;
    const wide = (width / columns) * 0.86;
    const natural = Math.min(wide, tall / (1 + NAME_HEIGHT * TEXT_PER_DIAL));
    const text = Math.min(Math.max(unit, natural * TEXT_PER_DIAL), 2.6 * unit);
    const dial = Math.min(wide, tall - NAME_HEIGHT * text);
    if (dial > best.dial) best = { perPage, columns, dial, text };
  }
  return best;
}

/** One row under a game, each name beside its clock. */
export function strip(count: number, width: number, height: number, unit: number): Layout {
  const dial = Math.min(height, 5.6 * unit);
  const fit = Math.max(1, Math.floor(width / (dial + (NARROWEST_NAME + 1) * unit)) || 1);
  const perPage = Math.max(1, Math.ceil(count / Math.ceil(count / fit)) || 1);
  return { perPage, columns: perPage, dial, text: 1.15 * unit };
}
