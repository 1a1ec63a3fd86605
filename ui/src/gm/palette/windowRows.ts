// The palette's rows for the window's own commands.
import type { Command, Commands } from '$ui/gm/commands/commands';
import { THEMES } from '$ui/gm/commands/themes';
import type { Desk } from '$ui/gm/state/desk.svelte';
import type { CommandId } from '$ui/lib/keys/registry';
import type { PaletteAction, PalettePlace } from './rows';

/** These only open a page or a dialog. */
const PLACES: CommandId[] = [
  'choose_showing',
  'tray',
  'phones',
  'files',
  'recap',
  'import_folder',
  'export_notes',
  'print',
  'settings',
  'shortcuts',
  'open_file',
  'about',
];

/** These act. Each is asked for by its present name, or by one of these words. */
const ACTIONS: [CommandId, ...string[]][] = [
  ['blackout', 'blackout'],
  ['pause', 'pause'],
  ['toggle_display'],
  ['table_mode'],
  ['invite', 'invite'],
  ['cover'],
  ['undo'],
  ['redo'],
  ['larger'],
  ['smaller'],
  ['usual_size'],
  ['library'],
];

const rowOf = ({ name, hint, run }: Command): PalettePlace[] =>
  run ? [{ name, tag: hint, run }] : [];

export function windowPlaces(commands: Commands): PalettePlace[] {
  return [...commands.pages(), ...PLACES.map((id) => commands.get(id)), commands.rules()]
    .flatMap(rowOf)
    .map((row) => ({ ...row, title: row.name.replace('Go to ', '') }));
}

export function windowActions(commands: Commands, desk: Desk): PaletteAction[] {
  const asked = (command: Command, ...words: string[]): PaletteAction[] =>
    rowOf(command).map((row) => ({ ...row, verbs: [row.name, ...words] }));
  return [
    ...asked(commands.takeBack(), 'take back'),
    ...ACTIONS.flatMap(([id, ...words]) => asked(commands.get(id), ...words)),
    ...THEMES.map(([theme, object]) => ({
      name: `Theme: ${object}`,
      verbs: ['theme', 'theme:'],
      object,
      run: () => desk.prefer({ theme }),
    })),
  ];
}
