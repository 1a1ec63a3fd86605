import type { RollReading, TrayRoll } from '$ui/protocol';

/** "East · slip past". It is empty for the GM's own roll with no label. */
export const whoAndWhy = ({ who, label }: TrayRoll): string =>
  [who?.name, label].filter(Boolean).join(' · ');

/** "5: Success, at a cost", or the result alone. */
export const resultText = ({ result, outcome }: TrayRoll): string =>
  outcome ? `${result}: ${outcome}` : result;

/** "4d6, keeping the highest, labelled “sneak”". */
export const readingText = ({ says, label }: RollReading): string =>
  label ? `${says}, labelled “${label}”` : says;
