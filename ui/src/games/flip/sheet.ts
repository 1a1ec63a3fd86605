import type { ColumnName, ColumnView, FlipMove, Next, SheetView, TraitView } from '$ui/protocol';

/** Makes the move that a trait offers, such as spending or refreshing it. */
export type TraitHandler = (offer: Next<FlipMove>) => unknown;

export const COLUMNS: Record<ColumnName, { heading: string; one: string; meaning: string }> = {
  experience: { heading: 'Experience', one: 'Experience', meaning: 'What helps' },
  trials: { heading: 'Trials', one: 'Trial', meaning: 'What hinders' },
};

export const nameOf = (sheet: SheetView): string => sheet.name || 'New character';

/** The traits that could flip the coin again now, in the order of their number keys. */
export function spendable(columns: ColumnView[]): TraitView[] {
  return columns
    .flatMap(({ traits }) => traits)
    .filter(({ touch }) => touch?.move.type === 'reflip' && !touch.blocked);
}
