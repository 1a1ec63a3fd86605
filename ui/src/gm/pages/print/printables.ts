import type { ClockView } from '$ui/bindings/ClockView';
import type { GameKind } from '$ui/bindings/GameKind';
import type { GmView } from '$ui/bindings/GmView';
import type { Poles } from '$ui/bindings/Poles';
import type { SheetView } from '$ui/bindings/SheetView';
import type { TableView } from '$ui/bindings/TableView';
import { GAMES, KINDS } from '$ui/games/kit/game';
import { castOf, institutionOf, secretOf } from '$ui/games/mirror-match/game';

export interface PrintedCard {
  label: string;
  poles: Poles;
}

export type Page =
  | { cards: PrintedCard[] }
  | { secret: PrintedCard; holder: string }
  | { sheet: SheetView }
  | { clocks: ClockView[] }
  | { rules: GameKind };

/** One thing that can be ticked for printing. */
export interface Printable {
  key: string;
  label: string;
  hint: string;
  pages: Page[];
}

function inBatches<T>(items: T[], size: number): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, n) => items.slice(n * size, (n + 1) * size));
}

const cardPages = (cards: PrintedCard[]): Page[] => inBatches(cards, 3).map((cards) => ({ cards }));
const clockPages = (clocks: ClockView[]): Page[] =>
  inBatches(clocks, 12).map((clocks) => ({ clocks }));

export function printables(view: GmView, display: TableView): Printable[] {
  const all: Printable[] = [];
  const offer = (label: string, hint: string, pages: Page[], key = label): void => {
    if (pages.length > 0) all.push({ key, label, hint, pages });
  };
  offer('The deck', 'Index cards, 5 by 3 inches', cardPages(view.cards));
  for (const game of view.games) {
    if (!('mirror_match' in game)) continue;
    const cast = castOf(game.mirror_match).filter(({ dreamt }) => dreamt);
    const cards = cast.map((who) => ({ label: institutionOf(who), poles: who.institution }));
    offer('INSTITUTION cards', game.title, cardPages(cards), `institutions ${game.id}`);
    const secrets = cast.flatMap((who) =>
      who.secret && who.holder
        ? [{ secret: { label: secretOf(who), poles: who.secret }, holder: who.holder.name }]
        : [],
    );
    offer('SECRET cards', `${game.title}. Fetch them yourself.`, secrets, `secrets ${game.id}`);
  }
  offer(
    'Flip sheets',
    'With room to grow',
    view.sheets.map((sheet) => ({ sheet })),
  );
  offer('The table’s clocks', 'As the display shows them', clockPages(display.clocks));
  offer('All your clocks', 'Hidden ones too', clockPages(view.clocks));
  for (const kind of KINDS) offer(`${GAMES[kind].name} rules`, 'One page', [{ rules: kind }]);
  return all;
}
