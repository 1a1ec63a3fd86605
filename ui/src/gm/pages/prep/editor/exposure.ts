// When saving a shared note would show the table more than its writer can have meant.
import { secretPassages } from './secrets';
import { changeBetween } from './textChange';

const WORDS = /[\p{L}\p{N}]+|\p{So}/gu;

interface Parts {
  text: string;
  passages: ReturnType<typeof secretPassages>;
  open: string;
  secret: string;
}

function split(text: string): Parts {
  const passages = secretPassages(text);
  let [open, secret, last] = ['', '', 0];
  for (const { from, to } of passages) {
    open += text.slice(last, from);
    secret += `${text.slice(from, to)} `;
    last = to;
  }
  return { text, passages, open: open + text.slice(last), secret };
}

function countWords(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of text.match(WORDS) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** A save can fall within a secret word. This is that half word, if it has grown and is still secret. */
function grownWord(before: Parts, after: Parts): string | undefined {
  const { from: end } = changeBetween(before.text, after.text);
  const wordAtEnd = ({ text, passages }: Parts): string | undefined => {
    const passage = passages.find(({ from, to }) => from < end && end <= to);
    if (!passage) return;
    const words = [...text.slice(passage.from, passage.to).matchAll(WORDS)];
    return words.find(({ 0: word, index }) => passage.from + index + word.length >= end)?.[0];
  };
  const [half, whole] = [wordAtEnd(before), wordAtEnd(after)];
  if (half && half !== whole && whole?.startsWith(half) && before.text.endsWith(half, end))
    return half;
}

/** Whether some word has left the secret passages, and turned up outside them. */
export function exposesSecret(saved: string, typed: string): boolean {
  const [before, after] = [split(saved), split(typed)];
  if (before.open === after.open || before.secret === after.secret) return false;
  const kept = countWords(after.secret);
  const grown = grownWord(before, after);
  const lost = [...countWords(before.secret)].filter(
    ([word, count]) => (kept.get(word) ?? 0) + Number(word === grown) < count,
  );
  const { from, to, insert } = changeBetween(before.open, after.open);
  return lost.some(([word]) => {
    // A word may begin or end with the same letters as the text beside it.
    const [start, reach] = [Math.max(0, from - word.length), word.length];
    const was = before.open.slice(start, to + reach);
    const is = after.open.slice(start, from + insert.length + reach);
    return is.split(word).length > was.split(word).length;
  });
}

/** Such as `%`, `<!-` or `> [!sec`, but not `50%`. */
const HALF_A_MARK = /((^|[^%\d])%|<!?-?|>\s*\[(!\w*)?)$/;
/** The clock may be a hidden one. */
const HALF_A_CLOCK = /`clock:[^`]*$/i;
/** Front matter is only a rule and a paragraph until its first colon. */
const HALF_A_PROPERTY = /^\s*---\s*\n[^\n:]*$/;

/** Whether the text before the caret may be half of something that the table is not to get. */
export function isMarkHalfTyped(text: string, caret: number): boolean {
  const before = text.slice(0, caret);
  const line = before.slice(before.lastIndexOf('\n') + 1).slice(-200);
  const isOpenClock = HALF_A_CLOCK.test(line) && !/^[^\n`]*`/.test(text.slice(caret));
  return HALF_A_MARK.test(line) || isOpenClock || HALF_A_PROPERTY.test(before);
}
