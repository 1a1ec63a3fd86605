import type { ClockEdit } from '$ui/bindings/ClockEdit';
import type { ClockView } from '$ui/bindings/ClockView';
import type { Visibility } from '$ui/bindings/Visibility';
import { desk } from '$ui/gm/state/desk.svelte';

type Edit = Omit<ClockEdit, 'id'>;

export const VISIBILITIES: [Visibility, string][] = [
  ['shown', 'Shown'],
  ['masked', 'Masked'],
  ['hidden', 'Hidden'],
];

export function tickClock({ id }: ClockView, by: number): void {
  void desk.act({ type: 'tick_clock', id, by });
}

export function editClock({ id }: ClockView, edit: Edit, typing?: string): Promise<boolean> {
  return desk.act({ type: 'edit_clock', id, ...edit }, typing);
}
