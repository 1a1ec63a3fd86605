import type { GameKind, Id } from '$ui/protocol';
import { routeToGame, type Route } from './routes';
import { Trail } from './trail.svelte';

/** Where on a page to open. It is apart from the route, which is bookmarked and holds no text. */
export interface Target {
  /** What was searched for, and the words around the match that was chosen. */
  words?: string;
  snippet?: string;
  heading?: string;
  clock?: Id;
}

/** Which page of the open campaign the GM is on. */
export class Router {
  route: Route;
  target = $state.raw<Target | null>(null);
  /** True until the GM leaves the dashboard that the campaign opened on. */
  justOpened: boolean;
  readonly trail = new Trail();

  constructor({ route, justOpened }: { route: Route; justOpened: boolean }) {
    this.route = $state.raw(route);
    this.justOpened = $state(justOpened);
    if (route.page === 'prep' && route.open) this.trail.visit(route.open);
  }

  /** Prep, unless told what to open, opens where it was left. */
  go = (to: Route, target: Target | null = null): void => {
    if (to.page === 'prep' && to.open) this.trail.visit(to.open, !!target);
    this.route = to.page === 'prep' ? { page: 'prep', open: this.trail.current?.item } : to;
    this.target = target;
    this.justOpened = false;
  };

  goToGame = (game: { kind: GameKind; id: Id }): void => this.go(routeToGame(game));

  goToNote = (id: Id, target?: Target): void =>
    this.go({ page: 'prep', open: { kind: 'note', id } }, target);

  /** Goes back or forward to a place in the trail. */
  retrace(place: number): void {
    this.trail.place = place;
    this.go({ page: 'prep' });
  }
}
