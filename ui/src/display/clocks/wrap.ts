// How names break into lines, worked out before they are drawn.
import type { Wrap } from './layout';

/** The width of some text, in ems. */
export type Ruler = (text: string) => number;

/** Past this a name is extreme: it gets an ellipsis, and does not shrink its neighbours. */
const LONGEST = 80;
/** A word wider than its column has to be cut, which is worth a few lines' room to avoid. */
const CUT = 3;

/** `extra` counts the lines that follow a name. */
export function wrapOf(names: [name: string, extra: number][], ruler: Ruler): Wrap {
  const space = ruler(' ');
  const measured = names.map(([name, extra]) => {
    const letters = [...name];
    const words = letters.length > LONGEST ? [] : name.split(/\s+/);
    return {
      extra,
      widths: words.map(ruler),
      latin: words.map((word) => /^[ -ԯ]{1,20}$/.test(word)),
    };
  });
  const known = new Map<number, number>();

  function count(ems: number): number {
    return measured.reduce((most, { extra, widths, latin }) => {
      let [lines, used] = [widths.length > 0 ? 1 : 2, 0];
      for (const [place, width] of widths.entries()) {
        if (used > 0 && used + width > ems) [lines, used] = [lines + 1, 0];
        if (width > ems) lines += latin[place] ? CUT : Math.floor(width / (ems - 1));
        used += (width > ems ? width % (ems - 1) : width) + space;
      }
      return Math.max(most, lines + extra);
    }, 1);
  }

  return (exactly) => {
    const ems = Math.max(2, Math.floor(exactly * 2) / 2) || 2;
    if (!known.has(ems)) known.set(ems, count(ems));
    return known.get(ems) ?? 1;
  };
}

/** Measures as a clock's name is set, with a little to spare. */
export function serifRuler(): Ruler {
  const pen = document.createElement('canvas').getContext('2d');
  const family = getComputedStyle(document.documentElement).getPropertyValue('--serif');
  if (pen) pen.font = `600 100px ${family}`;
  return (text) => (pen ? pen.measureText(text).width / 97 : text.length * 0.6);
}
