/** Adds a clicked die or coin to the end of a line, counting it with the same ones before it. */
export function withPiece(typed: string, piece: string): string {
  const line = typed.replace(/[\s+]+$/, '').trim();
  const last = new RegExp(`(?:^|(?<= ))(\\d*)${piece}$`);
  return last.test(line)
    ? line.replace(last, (_, count: string) => `${Number(count || 1) + 1}${piece}`)
    : [line, piece].filter(Boolean).join(' + ');
}
