export type Overlay =
  'palette' | 'showing' | 'tray' | 'settings' | 'shortcuts' | 'about' | 'undo' | 'leave';

/** The dialog that a command has opened. */
export const overlay = $state<{ open: Overlay | null }>({ open: null });
