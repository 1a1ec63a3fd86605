import { createContext } from 'svelte';
import type { CampaignState } from './campaign.svelte';

export type DialogName =
  | 'palette'
  | 'showing'
  | 'tray'
  | 'settings'
  | 'shortcuts'
  | 'about'
  | 'rules'
  | 'export_notes'
  | 'recap'
  | 'join_code'
  | 'undo'
  | 'leave';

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

export const [useScreen, provideScreen] = createContext<ScreenState>();
