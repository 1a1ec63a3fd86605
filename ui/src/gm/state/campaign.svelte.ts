import type { Id, Visibility } from '$ui/protocol';
import { createContext } from 'svelte';
import type { Bookmark } from './bookmark';
import type { Desk } from './desk.svelte';
import { Imports } from './imports.svelte';
import { Notebook } from './notebook.svelte';
import { RecapDraft } from './recap.svelte';
import { Router } from './router.svelte';

/**
 * The UI's own state for one open campaign, while the GM has the screen. It is dropped when the
 * campaign closes, the laptop is passed or table mode begins, so it may hold secrets.
 */
export class CampaignState {
  readonly router: Router;
  readonly imports: Imports;
  readonly notebook = new Notebook();
  readonly recap = new RecapDraft();
  /** While `covered`, everything marked `data-secret` is hidden from anyone looking on. */
  readonly secrets = $state({ covered: false });
  /** The dice tray's last roll, kept between openings so that Enter rolls the same again. */
  readonly tray = $state({ line: '', private: false, saved: null as Id | null });

  /** Who sees a new clock whose line does not say. It is kept from page to page. */
  readonly newClock = $state<{ visibility: Visibility }>({ visibility: 'shown' });

  /** Call it during a component's initialisation. */
  constructor(path: string, desk: Desk, bookmark: Bookmark) {
    const position = bookmark.restore(path);
    this.router = new Router(position);
    this.imports = new Imports(desk);
    this.secrets.covered = position.covered;
    this.notebook.wide = position.wide;
    $effect(() => {
      const { route, justOpened } = this.router;
      bookmark.save({ route, justOpened, covered: this.secrets.covered, wide: this.notebook.wide });
    });
  }
}

export const [useCampaign, provideCampaign] = createContext<CampaignState>();
