import type { ClockChange, ClockEdit, Id, Shape, Visibility } from '$ui/protocol';
import { useDesk } from '$ui/gm/state/desk.svelte';
import { isTracker, type AnyClock } from '$ui/lib/text/clocks';

type Edit = Omit<ClockEdit, 'id'>;

export const VISIBILITIES: [Visibility, string][] = [
  ['shown', 'Shown'],
  ['masked', 'Masked'],
  ['hidden', 'Hidden'],
];

export const SHAPES: [Shape, string][] = [
  ['clock', 'Clock'],
  ['counter', 'Counter'],
  ['track', 'Track'],
];

export const shapeOf = (clock: AnyClock): Shape => (isTracker(clock) ? clock.shape : 'clock');

export function whoSees(visibility: Visibility, shape: Shape = 'clock'): string {
  if (visibility === 'masked')
    return `The table will see its name${shape === 'counter' ? '' : ' and size'}`;
  return visibility === 'shown' ? 'The table will see it' : 'Only you will see it';
}

interface ClockActions {
  tickClock: (clock: { id: Id }, by: number) => void;
  editClock: (clock: { id: Id }, edit: Edit, typing?: string) => Promise<boolean>;
  changeClocks: (ids: Id[], change: ClockChange) => Promise<boolean>;
}

/** Call it during a component's initialisation. */
export function useClockActions(): ClockActions {
  const { act } = useDesk();
  return {
    tickClock: ({ id }, by) => void act({ type: 'tick_clock', id, by }),
    editClock: ({ id }, edit, typing) => act({ type: 'edit_clock', id, ...edit }, typing),
    changeClocks: (ids, change) => act({ type: 'change_clocks', ids, change }),
  };
}
