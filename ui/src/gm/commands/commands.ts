// Everything that has a name in the palette, a key or a place in a menu.
import { backend } from '$backend';
import type { GmView } from '$ui/bindings/GmView';
import type { MenuCommand } from '$ui/bindings/MenuCommand';
import { secrets } from '$ui/gm/state/cover.svelte';
import { desk } from '$ui/gm/state/desk.svelte';
import { overlay, type Overlay } from '$ui/gm/state/overlay.svelte';
import { go, PAGES } from '$ui/gm/state/router.svelte';

export interface Command {
  name: string;
  /** As `keysOf` writes them. The first is the one shown. */
  keys?: string[];
  /** Whether the key also works in a text field, where it means nothing else. */
  anywhere?: boolean;
  /** Absent where it cannot be done now. */
  run?: (() => unknown) | false | null;
}

const SCALES = [80, 90, 100, 110, 125, 150, 175, 200];

function rescale(step: number): void {
  const larger = SCALES.findIndex((scale) => scale >= desk.preferences.scale);
  void desk.prefer({ scale: SCALES[larger + step] ?? desk.preferences.scale });
}

async function undo(): Promise<void> {
  // Until an action in flight lands, the step on the button may not be the one undone.
  await desk.settled();
  if (desk.campaign?.undo?.witnessed) overlay.open = 'undo';
  else if (desk.campaign?.undo) await desk.act({ type: 'undo' });
}

async function openFile(): Promise<void> {
  const [path] = await backend.chooseFiles({ type: 'campaign' });
  if (path) await desk.manage({ type: 'open', path });
}

/** On Windows a menu's keys do not reach it while the page has the focus, so the page takes this one. */
export const QUIT: Command = { name: 'Quit', keys: ['Mod Q'], anywhere: true, run: desk.quit };

export function commands(): Record<MenuCommand, Command> {
  const view = desk.campaign;
  const inTableMode = desk.view?.screen === 'table_mode' && desk.view.view;
  const table = view ?? inTableMode;
  const atDesk = !!view || desk.view?.screen === 'library';
  const open = (which: Overlay, can: unknown): Command['run'] =>
    !!can && (() => (overlay.open = which));
  const closed = desk.display.state === 'closed';
  const anywhere = true;
  return {
    choose_showing: { name: 'Show on the display…', keys: ['V'], run: open('showing', view) },
    toggle_display: {
      name: closed ? 'Open the display' : 'Close the display',
      keys: ['Mod D'],
      anywhere,
      run: atDesk && (() => desk.setDisplay(closed ? undefined : 'closed')),
    },
    blackout: {
      name: table && table.blackout ? 'End the blackout' : 'Blackout',
      keys: ['B'],
      run: table && (() => desk.act({ type: 'blackout', on: !table.blackout })),
    },
    pause: {
      name: table && table.paused ? 'Resume play' : 'Pause card',
      keys: ['X'],
      run: table && (() => desk.act({ type: table.paused ? 'resume' : 'pause' })),
    },
    table_mode: {
      name: inTableMode ? 'Leave table mode' : 'Table mode',
      keys: ['Mod T'],
      anywhere,
      run: view ? () => desk.setTableMode(true) : open('leave', inTableMode),
    },
    phones: { name: 'Phones', run: view && (() => go({ page: 'phones' })) },
    tray: { name: 'Dice tray', keys: ['D'], run: open('tray', view) },
    cover: {
      name: secrets.covered ? 'Uncover secrets' : 'Cover secrets',
      keys: [secrets.covered ? 'U' : 'Esc'],
      run: view && (() => (secrets.covered = !secrets.covered)),
    },
    undo: { name: 'Undo', keys: ['Mod Z'], run: view && undo },
    redo: {
      name: 'Redo',
      keys: ['Mod Shift Z', 'Mod Y'],
      run: view?.redo && (() => desk.act({ type: 'redo' })),
    },
    palette: {
      name: 'Search and commands',
      keys: ['Mod K'],
      anywhere,
      run: open('palette', atDesk),
    },
    shortcuts: { name: 'Keyboard shortcuts', keys: ['?'], run: open('shortcuts', atDesk || table) },
    settings: { name: 'Settings', keys: ['Mod ,'], anywhere, run: open('settings', atDesk) },
    larger: { name: 'Larger', keys: ['Mod +', 'Mod ='], anywhere, run: () => rescale(1) },
    smaller: { name: 'Smaller', keys: ['Mod -'], anywhere, run: () => rescale(-1) },
    usual_size: {
      name: 'Usual size',
      keys: ['Mod 0'],
      anywhere,
      run: () => desk.prefer({ scale: 100 }),
    },
    files: { name: 'Import, export and backups', run: view && (() => go({ page: 'files' })) },
    print: { name: 'Print', keys: ['Mod P'], anywhere, run: view && (() => go({ page: 'print' })) },
    open_file: { name: 'Open a file…', keys: ['Mod O'], anywhere, run: atDesk && openFile },
    library: { name: 'All campaigns', run: view && (() => desk.manage({ type: 'close' })) },
    about: { name: 'About Obverse', run: open('about', atDesk) },
  };
}

export function perform(id: MenuCommand): void {
  const { run } = commands()[id];
  if (run) void run();
}

export function pageCommands(view: GmView | null): Command[] {
  return PAGES.map(({ name, route }, place) => ({
    name: `Go to ${name}`,
    keys: [`Mod ${place + 1}`],
    anywhere: true,
    run: view && (() => go(route(view))),
  }));
}
