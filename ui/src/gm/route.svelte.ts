import type { GameKind } from '$ui/bindings/GameKind';
import type { Id } from '$ui/bindings/Id';

/** A game's page without a `game` lists the games of that kind. */
export type Route =
  { page: 'dashboard' | 'clocks' | 'players' } | { page: 'game'; kind: GameKind; game?: Id };

export const route = $state<{ current: Route }>({ current: { page: 'dashboard' } });

export function go(to: Route): void {
  route.current = to;
}

export function goToGame({ kind, id }: { kind: GameKind; id: Id }): void {
  go({ page: 'game', kind, game: id });
}
