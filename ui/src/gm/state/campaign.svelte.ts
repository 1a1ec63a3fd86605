import type { Id, Shape, Visibility } from '$ui/protocol';
import { createContext } from 'svelte';
import { useBackend } from '$ui/lib/contexts/backend';
import type { Bookmark } from './bookmark';
import type { Desk } from './desk.svelte';
import { FactionTurns } from './factionTurns.svelte';
import { Imports } from './imports.svelte';
import { Notebook } from './notebook.svelte';
import { RecapDraft } from './recap.svelte';
import { Router } from './router.svelte';
import { SceneTabs } from './sceneTabs.svelte';

/**
 * The UI's own state for one open campaign, while the GM has the screen. It is dropped when the
 * campaign closes, the laptop is passed or table mode begins, so it may hold secrets.
 */
export class CampaignState {
  readonly router: Router;
  readonly imports: Imports;
  readonly turns: FactionTurns;
  readonly notebook = new Notebook();
  readonly recap = new RecapDraft();
  /** While `covered`, everything marked `data-secret` is hidden from anyone looking on. */
  readonly secrets = $state({ covered: false });
  /** The dice tray's last roll, kept between openings so that Enter rolls the same again. */
  readonly tray = $state({ line: '', private: false, saved: null as Id | null });

  /** A new clock's shape, and who sees it if its line does not say. They are kept from page to page. */
  readonly newClock = $state<{ shape: Shape; visibility: Visibility }>({
    shape: 'clock',
    visibility: 'shown',
  });
  /** The clock whose settings are open in a dialog, and whether any clock's show all that they have. */
  readonly clockDialog = $state<{ id: Id | null; more: boolean }>({ id: null, more: false });

  #tabs?: { scene: Id; tabs: SceneTabs };

  /** Call it during a component's initialisation. */
  constructor(path: string, desk: Desk, bookmark: Bookmark) {
    const position = bookmark.restore(path);
    this.router = new Router(position);
    this.imports = new Imports(desk);
    this.turns = new FactionTurns(useBackend(), desk);
    this.secrets.covered = position.covered;
    this.notebook.wide = position.wide;
    $effect(() => {
      const { route, justOpened } = this.router;
      bookmark.save({ route, justOpened, covered: this.secrets.covered, wide: this.notebook.wide });
    });
  }

  /** What the GM was reading of the running scene. Another scene starts afresh. */
  tabsOf(scene: Id): SceneTabs {
    if (this.#tabs?.scene !== scene) this.#tabs = { scene, tabs: new SceneTabs() };
    return this.#tabs.tabs;
  }
}

export const [useCampaign, provideCampaign] = createContext<CampaignState>();
