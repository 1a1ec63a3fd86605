import type { Die } from '$ui/bindings/Die';

export const AXIS: readonly Die[] = ['d4', 'd6', 'd8', 'd10'];

/** A die marked on an axis. Without `pick` it is only shown. */
export interface Picking {
  label: string;
  picked: Die | null;
  look: { colour: string; hollow?: boolean };
  pick?: (die: Die) => unknown;
}
