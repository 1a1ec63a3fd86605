import type { ColumnName } from '$ui/bindings/ColumnName';
import type { ColumnView } from '$ui/bindings/ColumnView';
import type { FlipMove } from '$ui/bindings/FlipMove';
import type { Next } from '$ui/bindings/Next';
import type { SheetView } from '$ui/bindings/SheetView';
import type { TraitView } from '$ui/bindings/TraitView';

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
