import type { Die } from '$ui/protocol';

export const AXIS: readonly Die[] = ['d4', 'd6', 'd8', 'd10'];

/** The die that is marked on a card's axis. Without `pick`, the mark cannot be changed. */
export interface Picking {
  label: string;
  picked: Die | null;
  look: { colour: string; hollow?: boolean };
  pick?: (die: Die) => unknown;
}
