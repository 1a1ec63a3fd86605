import type { GameKind, Id } from '$ui/protocol';
import { routeToGame, type Route } from './routes';

/** Which page of the open campaign the GM is on. */
export class Router {
  route: Route;
  /** True until the GM leaves the dashboard that the campaign opened on. */
  justOpened: boolean;

  constructor({ route, justOpened }: { route: Route; justOpened: boolean }) {
    this.route = $state.raw(route);
    this.justOpened = $state(justOpened);
  }

  go = (to: Route): void => {
    this.route = to;
    this.justOpened = false;
  };

  goToGame = (game: { kind: GameKind; id: Id }): void => this.go(routeToGame(game));
}
