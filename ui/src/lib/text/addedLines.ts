/** The lines at the end of a journal's tail that were not there before. Undo adds none. */
export function addedLines(before: string[], now: string[]): string[] {
  // The tail drops lines from its start as it gains them, and undo does the reverse.
  const continues = (from: string[], to: string[], dropped: number): boolean =>
    from.slice(dropped).every((line, place) => to[place] === line);
  for (let dropped = 0; dropped < before.length; dropped++) {
    if (continues(before, now, dropped)) return now.slice(before.length - dropped);
    if (continues(now, before, dropped)) return [];
  }
  return now.slice(-3);
}
