import type { GmView } from '$ui/protocol';
import { printedPage, type Printable } from '$ui/components/print/printable';
import SheetPrintout from './SheetPrintout.svelte';

export function printables({ sheets }: GmView): Printable[] {
  const pages = sheets.map((sheet) => printedPage(SheetPrintout, { sheet }));
  return [{ key: 'flip sheets', label: 'Flip sheets', hint: 'With room to grow', pages }];
}
