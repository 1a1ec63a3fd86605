import type { DeskView } from '$ui/protocol';
import { createContext } from 'svelte';
import type { CampaignState } from './campaign.svelte';

export type DialogName =
  'palette' | 'showing' | 'tray' | 'settings' | 'shortcuts' | 'about' | 'undo' | 'leave';

/** The state of what the window shows: the library, a campaign, table mode or a passed laptop. */
export class ScreenState {
  /** The dialog that a command has opened. */
  dialog = $state<DialogName | null>(null);
  /** Null unless the screen is the GM's view of a campaign. */
  readonly campaign: CampaignState | null;

  constructor(campaign: CampaignState | null) {
    this.campaign = campaign;
  }
}

/** A key that changes whenever the screen's state must be dropped and made afresh. */
export function screenKey(view: DeskView | null): string | undefined {
  if (view?.screen === 'campaign') return `campaign ${view.path}`;
  if (view?.screen === 'passed') return `passed ${view.cover.to?.id}`;
  return view?.screen;
}

export const [useScreen, provideScreen] = createContext<ScreenState>();
