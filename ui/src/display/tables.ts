// Fits a note's tables on the display, where nothing can scroll.

/** Whether some table has too many columns for a page that is itself set in columns. */
export const hasWideTable = (html: string): boolean =>
  html.split('<table>').some((table) => table.split('</th>').length > 5);

/** For `ondraw`. Words in a table break only if it cannot fit with them whole. */
export function squeezeTables(root: HTMLElement): () => void {
  // A table that runs over several columns has a box in each.
  const widthOf = (element: Element): number => element.getClientRects()[0]?.width ?? 0;
  const observer = new ResizeObserver(() => {
    for (const table of root.querySelectorAll('table')) {
      if (widthOf(table) > widthOf(table.parentElement ?? root) + 1)
        table.classList.add('squeezed');
    }
  });
  observer.observe(root);
  return () => observer.disconnect();
}
