import { createContext } from 'svelte';
import type { Route } from './routes';

export interface Position {
  route: Route;
  /** The campaign has just been opened, so the dashboard shows its "Previously" card. */
  justOpened: boolean;
  /** The GM has covered the secrets. */
  covered: boolean;
  /** The GM has chosen whether a note takes the place of the display's panel and the clocks. */
  wide?: boolean;
}

const OPENING = { route: { page: 'dashboard' }, justOpened: true } as const;

/**
 * Where the GM was. This is all that outlasts a campaign's state, so it holds ids and no text.
 * It is copied to the page's address, which survives a reload or a crash of the page.
 */
export class Bookmark {
  #position: Position = { ...OPENING, covered: false };
  /** Whether the bookmark is for the campaign at this path. */
  #isFor: (path: string) => boolean = () => false;

  constructor() {
    const written = decodeURIComponent(location.hash.slice(1));
    if (!written) return;
    this.#position = { ...(JSON.parse(written) as Position), justOpened: false };
    this.#isFor = () => true;
  }

  /** Where to start in the campaign at `path`: where the GM left it, or else on its dashboard. */
  restore(path: string): Position {
    if (!this.#isFor(path)) this.save(OPENING);
    this.#isFor = (other) => other === path;
    return this.#position;
  }

  save(change: Partial<Position>): void {
    this.#position = { ...this.#position, ...change };
    history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(this.#position))}`);
  }

  /** Chooses the page that the GM will see on getting the screen back. */
  returnTo(route: Route): void {
    this.save({ route, justOpened: false });
    this.#isFor = () => true;
  }

  /** Makes the next campaign open on its dashboard. Covered secrets stay covered. */
  forget(): void {
    this.#isFor = () => false;
  }
}

export const [useBookmark, provideBookmark] = createContext<Bookmark>();
