import type { GmView } from '$ui/protocol';

/** The GM's own saved rolls may give something away, so a cover leaves only the built-in ones. */
export const listedRolls = (view: GmView, covered: boolean): GmView['saved_rolls'] =>
  view.saved_rolls.filter(({ built_in }) => built_in || !covered);
