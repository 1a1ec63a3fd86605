// The shortcut sheet's sections, in order. Each game adds a section from its own `keys`.
import type { KeyDefinition } from './definition';
import { FRAMING_KEYS, KEYS, WRITING_KEYS, type CommandId } from './registry';

export const SHEET: Record<string, (CommandId | KeyDefinition)[]> = {
  'The table': [
    'choose_showing',
    KEYS.takeBack,
    'blackout',
    'pause',
    'toggle_display',
    'table_mode',
    'tray',
    KEYS.newClock,
    KEYS.tickClock,
    KEYS.turnLesson,
    'cover',
    KEYS.uncover,
  ],
  'Getting about': [
    KEYS.mainAction,
    KEYS.nextControl,
    KEYS.nextRegion,
    KEYS.goToPage,
    'palette',
    KEYS.rules,
    'undo',
    'redo',
    'settings',
    'larger',
    'smaller',
  ],
  'In the preview, and in table mode': Object.values(FRAMING_KEYS),
  Prep: [KEYS.readOrWrite, KEYS.findInNote, KEYS.goBack, KEYS.goForward],
  'Writing a note': Object.values(WRITING_KEYS),
};
