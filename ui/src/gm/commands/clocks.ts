import type { ClockEdit, ClockView, Visibility } from '$ui/protocol';
import { useDesk } from '$ui/gm/state/desk.svelte';

type Edit = Omit<ClockEdit, 'id'>;

export const VISIBILITIES: [Visibility, string][] = [
  ['shown', 'Shown'],
  ['masked', 'Masked'],
  ['hidden', 'Hidden'],
];

export const WHO_SEES: Record<Visibility, string> = {
  shown: 'The table will see it',
  masked: 'The table will see its name and size',
  hidden: 'Only you will see it',
};

interface ClockActions {
  tickClock: (clock: ClockView, by: number) => void;
  editClock: (clock: ClockView, edit: Edit, typing?: string) => Promise<boolean>;
}

/** Call it during a component's initialisation. */
export function useClockActions(): ClockActions {
  const { act } = useDesk();
  return {
    tickClock: ({ id }, by) => void act({ type: 'tick_clock', id, by }),
    editClock: ({ id }, edit, typing) => act({ type: 'edit_clock', id, ...edit }, typing),
  };
}
