import type { GmView, TableView } from '$ui/protocol';
import { cardPages } from '$ui/components/print/cardPages';
import {
  inBatches,
  printedPage,
  type Printable,
  type PrintedPage,
} from '$ui/components/print/printable';
import { GAMES } from '$ui/games';
import ClocksPrintout from './ClocksPrintout.svelte';
import CluesPrintout from './CluesPrintout.svelte';
import RulesPrintout from './RulesPrintout.svelte';

const clockPages = ({ clocks, trackers = [], players }: TableView): PrintedPage[] =>
  inBatches([...clocks, ...trackers], 12).map((clocks) =>
    printedPage(ClocksPrintout, { clocks, players }),
  );

function offer(label: string, hint: string, pages: PrintedPage[]): Printable {
  return { key: label, label, hint, pages };
}

/** Everything that the Print page offers, in order. */
export function printables(view: GmView, display: TableView): Printable[] {
  const { clues } = view;
  return [
    offer('The deck', 'Index cards, 5 by 3 inches', cardPages(view.cards)),
    ...GAMES.flatMap((game) => game.printables?.(view) ?? []),
    offer('The table’s clocks', 'As the display shows them', clockPages(display)),
    offer('All your clocks', 'Hidden ones too', clockPages(view)),
    offer(
      'The clues so far',
      'Those you have revealed',
      clues ? [printedPage(CluesPrintout, { clues })] : [],
    ),
    ...GAMES.map(({ name, author, summary }) =>
      offer(`${name} rules`, 'One page', [printedPage(RulesPrintout, { name, author, summary })]),
    ),
  ].filter(({ pages }) => pages.length > 0);
}
