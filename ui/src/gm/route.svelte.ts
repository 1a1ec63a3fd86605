import type { GameKind } from '$ui/bindings/GameKind';
import type { Id } from '$ui/bindings/Id';

export interface Opened {
  kind: 'scene' | 'note';
  id: Id;
}

/** A game's page without a `game` lists the games of that kind. */
export type Route =
  | { page: 'dashboard' | 'players' | 'cards' | 'files' | 'print' }
  | { page: 'clocks'; clock?: Id }
  | { page: 'prep'; open?: Opened }
  | { page: 'journal'; evening?: number }
  | { page: 'game'; kind: GameKind; game?: Id };

export const route = $state<{ current: Route; arriving: boolean }>({
  current: { page: 'dashboard' },
  arriving: true,
});

/** A campaign opens on its dashboard, which says where things stood until the GM moves on. */
export function arrive(): void {
  [route.current, route.arriving] = [{ page: 'dashboard' }, true];
}

export function go(to: Route): void {
  [route.current, route.arriving] = [to, false];
}

export function goToGame({ kind, id }: { kind: GameKind; id: Id }): void {
  go({ page: 'game', kind, game: id });
}
