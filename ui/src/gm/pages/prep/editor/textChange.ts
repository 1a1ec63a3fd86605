// Comparing two versions of a note's text.

export interface TextChange {
  from: number;
  to: number;
  insert: string;
}

const isSecondHalf = (text: string, at: number): boolean => /[\udc00-\udfff]/.test(text[at] ?? '');

/** The one replacement that turns `before` into `after`. It never splits a character. */
export function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  if (from > 0 && isSecondHalf(before, from)) from--;
  let same = 0;
  while (same < shorter - from && before.at(-1 - same) === after.at(-1 - same)) same++;
  if (isSecondHalf(before, before.length - same)) same--;
  return { from, to: before.length - same, insert: after.slice(from, after.length - same) };
}

/** `typed`, with what else has changed in `base` meanwhile. Where the two meet, the typing stays. */
export function merged(base: string, typed: string, changed: string): string {
  if (typed === base || typed === changed) return changed;
  const [mine, theirs] = [changeBetween(base, typed), changeBetween(base, changed)];
  const put = (from: number, to: number): string =>
    typed.slice(0, from) + theirs.insert + typed.slice(to);
  const growth = typed.length - base.length;
  if (theirs.to <= mine.from) return put(theirs.from, theirs.to);
  if (theirs.from >= mine.to) return put(theirs.from + growth, theirs.to + growth);
  // A part of their change could lack the marks that keep it secret.
  return typed;
}

/** The editor knows only one line ending. */
export const withPlainEndings = (body: string): string => body.replace(/\r\n?/g, '\n');

export const withEndingsOf = (body: string, text: string): string =>
  body.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;

/** Where a place in `withPlainEndings(body)` is in `body`. */
export function placeIn(body: string, place: number): number {
  for (const { index } of body.matchAll(/\r\n/g)) if (index < place) place++;
  return place;
}
