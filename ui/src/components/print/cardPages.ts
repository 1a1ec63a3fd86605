import type { ComponentProps } from 'svelte';
import CardsPrintout from './CardsPrintout.svelte';
import { inBatches, printedPage, type PrintedPage } from './printable';

/** Trait cards as index cards, three to a page. */
export function cardPages(cards: ComponentProps<typeof CardsPrintout>['cards']): PrintedPage[] {
  return inBatches(cards, 3).map((cards) => printedPage(CardsPrintout, { cards }));
}
