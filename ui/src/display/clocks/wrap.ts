// How names break into lines, worked out before they are drawn.
import type { Wrap } from './layout';

/** The width of some text, in ems. */
export type Ruler = (text: string) => number;

/** A paragraph with more letters than this turns through pages instead of shrinking every clock. */
const MAX_LETTERS = 100;
const LINES_WHEN_PAGED = 3;
/** A word wider than this many ems fits no upright screen, so no layout is chosen to keep it whole. */
const WIDEST_WHOLE_WORD = 15;
/** The scripts that put spaces between words. Others may wrap anywhere. */
const SPACED = /^[ -ۿḀ-\u2fff]+$/;

/** Each label is its paragraphs. A column that would break a word needs infinitely many lines. */
export function wrapOf(labels: string[][], ruler: Ruler): Wrap {
  const space = ruler(' ');
  const measure = (text: string) =>
    [...text].length > MAX_LETTERS
      ? null
      : text
          .replace(/-/g, '- ')
          .split(/ +/)
          .map((word) => {
            const width = ruler(word);
            return { width, whole: SPACED.test(word) && width <= WIDEST_WHOLE_WORD };
          });
  const measured = labels.map((label) => label.map(measure));
  const cache = new Map<number, number>();

  function linesOf(words: ReturnType<typeof measure>, ems: number): number {
    if (!words) return LINES_WHEN_PAGED;
    let [lines, used] = [1, 0];
    for (const { width, whole } of words) {
      if (used > 0 && used + width > ems) [lines, used] = [lines + 1, 0];
      if (width > ems) lines += whole ? Infinity : Math.floor(width / (ems - 1));
      used += (width > ems ? width % (ems - 1) : width) + space;
    }
    return lines;
  }

  const count = (ems: number): number =>
    measured.reduce(
      (most, label) =>
        Math.max(
          most,
          label.reduce((lines, words) => lines + linesOf(words, ems), 0),
        ),
      1,
    );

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
