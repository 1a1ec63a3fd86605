// Comparing text as a person would: without its case, accents and apostrophes.
// It folds as `base/fold.rs` does, so that what a search found can be marked.

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Partial<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

const foldLetters = (text: string): string =>
  text
    .toLowerCase()
    .replace(/['’‘ʼʻ`´′]/g, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter);

/** Text without its case, accents, apostrophes and extra spaces. */
export const fold = (text: string): string => foldLetters(text).trim().replace(/\s+/g, ' ');

export function hasWords(text: string, typed: string): boolean {
  const folded = fold(text);
  return fold(typed)
    .split(' ')
    .every((word) => folded.includes(word));
}

/** Where a match starts and ends in the text as it is written. */
export type Span = [start: number, end: number];

/** Each place where `typed` occurs in `text`. If it never does whole, each place of its words. */
export function findSpans(text: string, typed: string): Span[] {
  const words = fold(typed).split(' ').filter(Boolean);
  if (words.length === 0) return [];

  // Folding changes lengths, so each folded unit remembers the letter that it came from.
  let folded = '';
  const [starts, ends]: [number[], number[]] = [[], []];
  for (const { 0: run, index } of text.matchAll(/[\w ]+(?!\p{M})|\P{M}\p{M}*/gu)) {
    const plain = /^[\w ]+$/.test(run);
    const letters = plain ? run.toLowerCase() : foldLetters(run);
    folded += letters;
    for (let unit = 0; unit < letters.length; unit++) {
      starts.push(index + (plain ? unit : 0));
      ends.push(index + (plain ? unit + 1 : run.length));
    }
  }

  const patterns = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const spansOf = (pattern: string): Span[] =>
    Array.from(folded.matchAll(new RegExp(pattern, 'g')), ({ 0: match, index }) => [
      starts[index] ?? 0,
      ends[index + match.length - 1] ?? 0,
    ]);
  const whole = spansOf(patterns.join('\\s+'));
  const spans = whole.length > 0 ? whole : spansOf(patterns.join('|'));
  // Both halves of a letter such as ß can match.
  return spans.filter(([start], place) => start >= (spans[place - 1]?.[1] ?? 0));
}
