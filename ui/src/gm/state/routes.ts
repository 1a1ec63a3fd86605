// The pages of an open campaign.
import type { GameKind, GmView, Id, Place } from '$ui/protocol';
import { GAMES } from '$ui/games';

export interface PrepItem {
  kind: 'scene' | 'note';
  id: Id;
}

/** A game's page without a `game` lists the games of that kind. */
export type Route =
  | { page: 'dashboard' | 'players' | 'cards' | 'phones' | 'files' | 'print' }
  | { page: 'clocks'; clock?: Id }
  | { page: 'prep'; open?: PrepItem }
  | { page: 'journal'; evening?: number }
  | { page: 'game'; kind: GameKind; game?: Id };

export const routeToGame = ({ kind, id }: { kind: GameKind; id: Id }): Route => ({
  page: 'game',
  kind,
  game: id,
});

/** The game of this kind that is being played, or else the newest that is not put away. */
function routeToKind(view: GmView, kind: GameKind): Route {
  const games = view.games.filter((game) => game.kind === kind);
  const game = games.find((game) => game.id === view.playing) ?? games.at(-1);
  return { page: 'game', kind, game: game?.id };
}

/** The main pages, in the order of the navigation and of their number keys. */
export const PAGES: { name: string; route: (view: GmView) => Route }[] = [
  { name: 'Dashboard', route: () => ({ page: 'dashboard' }) },
  { name: 'Clocks', route: () => ({ page: 'clocks' }) },
  { name: 'Cards', route: () => ({ page: 'cards' }) },
  { name: 'Prep', route: () => ({ page: 'prep' }) },
  { name: 'Journal', route: () => ({ page: 'journal' }) },
  { name: 'Players', route: () => ({ page: 'players' }) },
  ...GAMES.map(({ kind, name }) => ({ name, route: (view: GmView) => routeToKind(view, kind) })),
];

/** The page that shows a search result. */
export function routeTo(place: Place): Route {
  switch (place.type) {
    case 'note':
    case 'scene':
      return { page: 'prep', open: { kind: place.type, id: place.id } };
    case 'clock':
      return { page: 'clocks', clock: place.id };
    case 'card':
      return { page: 'cards' };
    case 'player':
      return { page: 'players' };
    case 'game':
      return { page: 'game', kind: place.kind, game: place.id };
    case 'journal':
      return { page: 'journal', evening: place.evening };
    default: {
      const owner = GAMES.find(({ searchPlaces }) => searchPlaces?.includes(place.type));
      return owner ? { page: 'game', kind: owner.kind } : { page: 'dashboard' };
    }
  }
}
