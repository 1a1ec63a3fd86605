// How names break into lines, worked out before they are drawn.
import type { Wrap } from './layout';

/** The width of some text, in ems. */
export type Ruler = (text: string) => number;

/** A name with more letters than this gets an ellipsis instead of shrinking the other names. */
const MAX_LETTERS = 80;
/** A word wider than its column counts as this many more lines, so layouts avoid breaking it. */
const BROKEN_WORD_PENALTY = 3;

/** `extra` counts the lines that follow a name. */
export function wrapOf(names: [name: string, extra: number][], ruler: Ruler): Wrap {
  const space = ruler(' ');
  const measured = names.map(([name, extra]) => {
    const letters = [...name];
    const words = letters.length > MAX_LETTERS ? [] : name.split(/\s+/);
    return {
      extra,
      widths: words.map(ruler),
      latin: words.map((word) => /^[ -ԯ]{1,20}$/.test(word)),
    };
  });
  const cache = new Map<number, number>();

  function count(ems: number): number {
    return measured.reduce((most, { extra, widths, latin }) => {
      let [lines, used] = [widths.length > 0 ? 1 : 2, 0];
      for (const [place, width] of widths.entries()) {
        if (used > 0 && used + width > ems) [lines, used] = [lines + 1, 0];
        if (width > ems)
          lines += latin[place] ? BROKEN_WORD_PENALTY : Math.floor(width / (ems - 1));
        used += (width > ems ? width % (ems - 1) : width) + space;
      }
      return Math.max(most, lines + extra);
    }, 1);
  }

  return (exactly) => {
    const ems = Math.max(2, Math.floor(exactly * 2) / 2) || 2;
    if (!cache.has(ems)) cache.set(ems, count(ems));
    return cache.get(ems) ?? 1;
  };
}

/** Measures text in the font of a clock's name, with 3% to spare. */
export function serifRuler(): Ruler {
  const canvas = document.createElement('canvas').getContext('2d');
  const family = getComputedStyle(document.documentElement).getPropertyValue('--serif');
  if (canvas) canvas.font = `600 100px ${family}`;
  return (text) => (canvas ? canvas.measureText(text).width / 97 : text.length * 0.6);
}
