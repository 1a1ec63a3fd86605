// Finds the passages to tint, which cannot wait for Rust's answer at each key. It follows
// rules/src/notebook/secrets.rs, which alone decides what the table gets. Lines end in LF.

export interface Passage {
  kind: 'properties' | 'comment' | 'callout';
  from: number;
  to: number;
}

/** A line's indent, quotation marks and list markers. */
const MARKERS = /^(?:[>\s]|(?:[-*+]|\d+[.)])(?=\s|$))*/;
const afterMarkers = (line: string): string => line.replace(MARKERS, '');

export function frontMatterLength(text: string): number {
  const start = /^\ufeff*[^\S\ufeff]*---[^\S\n\ufeff]*\n/.exec(text)?.[0].length;
  if (!start) return 0;
  const rest = text.slice(start);
  const fence = /(?:^|\n)(?:---|\.\.\.)[^\S\n\ufeff]*(?=\n|$)/.exec(rest);
  if (fence) return start + fence.index + fence[0].length;
  return /^[^\n]*:/.test(rest) ? text.length : 0;
}

class Scanner {
  readonly passages: Passage[] = [];
  #text: string;
  #percents: number[];
  #percentsPassed = 0;
  /** The public part of the line so far. */
  #line = '';
  #fence: string | undefined;
  #inCodeSpan = false;

  constructor(text: string) {
    this.#text = text;
    this.#percents = Array.from(text.matchAll(/%%/g), ({ index }) => index);
    let at = frontMatterLength(text);
    if (at) this.passages.push({ kind: 'properties', from: 0, to: at });
    const stops = /%%|<!--|\[! *(?:secret|gm|dm)(?![\p{Alphabetic}\p{N}])|[`\n]/giu;
    for (let stop; (stops.lastIndex = at), (stop = stops.exec(text));) {
      const [{ index: from }, [mark]] = [stop, stop];
      this.#line += text.slice(at, from);
      const kind = mark.startsWith('[') ? 'callout' : 'comment';
      const to =
        mark.length > 1 &&
        (kind === 'callout' ? this.#calloutEnd(from) : this.#commentEnd(from, mark));
      if (to) this.passages.push({ kind, from, to });
      else this.#pass(mark.charAt(0));
      at = to || from + 1;
    }
  }

  #pass(next: string): void {
    if (next !== '\n') {
      if (next === '`') this.#inCodeSpan = !this.#inCodeSpan;
      this.#line += next;
      return;
    }
    if (/```|~~~/.test(this.#line)) {
      const line = afterMarkers(this.#line);
      if (!this.#fence) this.#fence = /^(`{3,}|~{3,})[^`]*$/.exec(line)?.[1];
      else if (line.startsWith(this.#fence)) this.#fence = undefined;
    }
    [this.#line, this.#inCodeSpan] = ['', false];
  }

  /** A lone marker in code is only text, unless it may pair with one further on. */
  #commentEnd(start: number, opener: string): number | undefined {
    const text = this.#text;
    const from = start + opener.length;
    while ((this.#percents[this.#percentsPassed] ?? from) < from) this.#percentsPassed++;
    const isPercent = opener === '%%';
    const close = isPercent
      ? (this.#percents[this.#percentsPassed] ?? -1)
      : text.indexOf('-->', from);
    const mayPair = isPercent
      ? (this.#percents.length - this.#percentsPassed) % 2 === 1
      : close >= 0;
    const inner = text.slice(from, close < 0 ? text.length : close);
    const codeEnds = this.#fence
      ? inner.includes(this.#fence)
      : this.#inCodeSpan && /^[^\n`]*`/.test(inner);
    if (codeEnds) return mayPair ? text.length : undefined;
    return close < 0 ? text.length : close + (isPercent ? '%%' : '-->').length;
  }

  #calloutEnd(start: number): number | undefined {
    if (afterMarkers(this.#line)) return;
    const text = this.#text;
    const [depth, column] = [depthOf(this.#line), this.#line.indexOf('>')];
    const lineEnd = (at: number): number => (text.indexOf('\n', at) + 1 || text.length + 1) - 1;
    let end = lineEnd(start);
    while (end < text.length && !endsCallout(text.slice(end + 1, lineEnd(end + 1)), depth, column))
      end = lineEnd(end + 1);
    const comments = text.slice(start, end).matchAll(/%%[^]*?%%|<!--[^]*?-->|(%%|<!--)/g);
    return [...comments].some(([, unclosed]) => unclosed) ? text.length : end;
  }
}

const depthOf = (marks: string): number => marks.split('>').length - 1;

/** A line that lacks its `>` still belongs to the callout, unless it plainly starts something else. */
function endsCallout(line: string, depth: number, column: number): boolean {
  const words = line.replace(/^[>\s]*/, '');
  const indent = line.length - words.length;
  if (depth > 0 && depthOf(line.slice(0, indent)) >= depth) return false;
  const isOuterItem = /^([-*+]|\d+[.)])(\s|$)/.test(words) && indent < column;
  return !words || /^#+ /.test(words) || isOuterItem;
}

/** In order, and not overlapping. */
export const secretPassages = (text: string): Passage[] => new Scanner(text).passages;

/** For Esc's cover, which had better cover too much. */
export const mayHoldSecret = (text: string): boolean =>
  /%%|<!--|\[!\s*(secret|gm|dm)|^\s*---/i.test(text);
