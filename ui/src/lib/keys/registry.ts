// Every key of the app, except those of one game, which are in that game's `keys.ts`.
import type { MenuCommand } from '$ui/protocol';
import commands from './commands.json';
import type { KeyDefinition } from './definition';

export type CommandId = MenuCommand | 'invite' | 'quit';

/** The GM's commands. They are in JSON because Rust builds the native menus from the same file. */
export const COMMANDS: Record<CommandId, KeyDefinition> = commands;
export const COMMAND_IDS = /* @__PURE__ */ Object.keys(commands) as CommandId[];

/** Other keys that work wherever the focus is. Bind one with `bindKey`. */
export const KEYS = {
  mainAction: { name: 'The screen’s main action', keys: ['Enter'] },
  nextControl: {
    name: 'The next control; Space presses it',
    keys: ['Tab'],
    inDialogs: true,
    shared: true,
  },
  nextRegion: { name: 'The next part of the window', keys: ['F6'], inDialogs: true, repeats: true },
  goToPage: { name: 'A page or a game', keys: ['Mod 1–9'], anywhere: true },
  // Not a bare letter, or a word typed slowly with no field focused would become a shown clock.
  newClock: { name: 'New clock', keys: ['Mod N'], anywhere: true },
  takeBack: {
    name: 'Take back the last thing shown',
    keys: ['Mod Shift H'],
    anywhere: true,
    overDialogs: true,
  },
  // With Alt, because plain digits are for dice.
  tickClock: { name: 'Advance a clock; Shift winds it back', keys: ['Alt 1–9'], repeats: true },
  // Not a letter, since each game has its own, and this must work in a text field too.
  rules: { name: 'The game’s rules and our rulings', keys: ['F1'], anywhere: true },
  turnLesson: { name: 'Turn a lesson’s page', keys: ['←', '→'], choices: true, during: 'a lesson' },
  uncover: { name: 'Uncover secrets', help: 'Uncover it', keys: ['U'] },
  dismiss: {
    name: 'Dismiss a notice, or turn a card face down',
    keys: ['Esc'],
    inDialogs: true,
    shared: true,
  },
  deselect: { name: 'Drop the selected die or trait', keys: ['Esc'], shared: true },
  realDice: { name: 'Type real dice', keys: ['0–9'], repeats: true, during: 'a roll' },
  peekAtNote: { name: 'Hold to peek at a face-down note', keys: ['S'], held: true, during: 'prep' },
  writeNote: { name: 'Write a face-down note', keys: ['W'], during: 'prep' },
  readOrWrite: {
    name: 'Read or write the open note',
    keys: ['Mod E'],
    anywhere: true,
    during: 'prep',
  },
  findInNote: { name: 'Find in the open note', keys: ['Mod F'], anywhere: true },
  goBack: { name: 'Back to the last note', keys: ['Alt ←', 'Mod ['], repeats: true },
  goForward: { name: 'Forward again', keys: ['Alt →', 'Mod ]'], repeats: true },
  // Not Enter, because an extra Enter from the previous player would show them the next one's view.
  liftLaptopCover: { name: 'Say that the passed laptop has reached you', keys: ['Space'] },
  fullscreen: { name: 'Make the display fill its screen', keys: ['F11'], shared: true },
} satisfies Record<string, KeyDefinition>;

/** Keys of the large preview and of table mode, and of the small preview while it has the focus. */
const FRAMING = { overDialogs: true, during: 'a handout' };
export const FRAMING_KEYS = {
  zoomIn: { name: 'Zoom in', keys: ['+', '='], repeats: true, ...FRAMING },
  zoomOut: { name: 'Zoom out', keys: ['-'], repeats: true, ...FRAMING },
  pan: { name: 'Pan', keys: ['←', '→', '↑', '↓'], choices: true, repeats: true, ...FRAMING },
  whole: { name: 'Show the whole picture', keys: ['Home'], ...FRAMING },
  point: { name: 'Point at the middle, or stop pointing', keys: ['P'], ...FRAMING },
  turn: { name: 'Turn and hold a page', keys: ['PgUp', 'PgDn'], choices: true, ...FRAMING },
} satisfies Record<string, KeyDefinition>;

/** Keys of the note editor. They are bound while it is on the screen. */
export const WRITING_KEYS = {
  bold: { name: 'Bold', keys: ['Mod B'], anywhere: true },
  italic: { name: 'Italic', keys: ['Mod I'], anywhere: true, during: 'prep' },
  link: { name: 'Link to a note', keys: ['Mod L'], anywhere: true },
  secret: { name: 'Secret passage', keys: ['Mod Shift S'], anywhere: true },
  clue: { name: 'Clue', keys: ['Mod Shift L'], anywhere: true },
  follow: { name: 'Follow the link at the caret', keys: ['Mod Enter'], anywhere: true },
} satisfies Record<string, KeyDefinition>;

/** Keys of the focused element. Handle them with `widgetKeys`. */
export const WIDGET_KEYS = {
  submit: { name: 'Finish this field, or take the chosen row', keys: ['Enter'] },
  cancel: { name: 'Leave this field or dialog', keys: ['Esc'] },
  up: { name: 'Move up a list', keys: ['↑'] },
  down: { name: 'Move down a list', keys: ['↓'] },
  advance: { name: 'Advance the focused clock', keys: ['↑', '→', '+', '='] },
  windBack: { name: 'Wind back the focused clock', keys: ['↓', '←', '-'] },
  peek: { name: 'Hold to peek at the focused card', keys: ['Space'] },
  // macOS reports no other key's release while ⌘ is down.
  stopPeeking: { name: 'Release to stop peeking', keys: ['Space', 'Shift', 'Meta'] },
} satisfies Record<string, KeyDefinition>;
