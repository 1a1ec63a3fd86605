// The only file that knows how a window reaches Rust.
import { replaceEqualDeep } from '@tanstack/query-core';
import { Channel, convertFileSrc, invoke } from '@tauri-apps/api/core';
import type { Action } from './bindings/Action';
import type { Answer } from './bindings/Answer';
import type { Choosing } from './bindings/Choosing';
import type { DisplayState } from './bindings/DisplayState';
import type { DisplayView } from './bindings/DisplayView';
import type { Errand } from './bindings/Errand';
import type { LibraryRequest } from './bindings/LibraryRequest';
import type { Look } from './bindings/Look';
import type { MenuCommand } from './bindings/MenuCommand';
import type { Id } from './bindings/Id';
import type { Network } from './bindings/Network';
import type { PhonesRequest } from './bindings/PhonesRequest';
import type { PhonesView } from './bindings/PhonesView';
import type { SeatLink } from './bindings/SeatLink';
import type { Preferences } from './bindings/Preferences';
import type { Published } from './bindings/Published';
import type { Query } from './bindings/Query';
import type { Refusal } from './bindings/Refusal';
import type { Report } from './bindings/Report';
import type { Setting } from './bindings/Setting';
import type { Source } from './bindings/Source';
import type { TableView } from './bindings/TableView';

type Watch<T> = (receive: (latest: T) => void) => Promise<void>;

/** Each call rejects with a Refusal. Those that change something answer with a revision. */
export interface Backend {
  watchTable: Watch<TableView | null>;
  watchDesk: Watch<Published>;
  watchLook: Watch<Look>;
  watchDisplay: Watch<DisplayView>;
  watchPreferences: Watch<Preferences>;
  watchMenu: Watch<MenuCommand | null>;
  watchPhones: Watch<PhonesView>;
  askPhones(request: PhonesRequest): Promise<void>;
  /** With no player, the display's. */
  seatLink(player: Id | null): Promise<SeatLink>;
  listNetworks(): Promise<Network[]>;
  findLog(): Promise<string>;
  logFault(line: number, column: number): Promise<void>;
  prefer(setting: Setting): Promise<void>;
  setTableMode(on: boolean): Promise<number>;
  act(action: Action, typing?: string): Promise<number>;
  manage(request: LibraryRequest): Promise<number>;
  runErrand(errand: Errand): Promise<number>;
  lookUp(query: Query): Promise<Answer>;
  preview(sources: Source[]): Promise<Report[]>;
  /** The paths that the GM chose in a file dialog; none if they cancelled. */
  choose(what: Choosing): Promise<string[]>;
  watchDrops: Watch<string[]>;
  /** A picture's address is this, then its id. */
  pictures: string;
  /** With no state, opens the display wherever suits the monitors. */
  setDisplay(state?: DisplayState, monitor?: string): Promise<void>;
}

function watch<T>(command: string): Watch<T> {
  return (receive) => invoke(command, { channel: new Channel(receive) });
}

/** Each view keeps the unchanged parts of the last, so that only what changed is drawn again. */
function watchView<T>(command: string): Watch<T> {
  return (receive) => {
    let view: T;
    return watch<T>(command)((latest) => receive((view = replaceEqualDeep(view, latest))));
  };
}

export const backend: Backend = {
  watchTable: watchView('watch_table'),
  watchDesk: watchView('watch_desk'),
  watchDisplay: watch('watch_display'),
  watchLook: watch('watch_look'),
  watchPreferences: watch('watch_preferences'),
  watchMenu: watch('watch_menu'),
  watchPhones: watch('watch_phones'),
  askPhones: (request) => invoke('ask_phones', { request }),
  seatLink: (player) => invoke('seat_link', { player }),
  listNetworks: () => invoke('list_networks'),
  findLog: () => invoke('find_log'),
  logFault: (line, column) => invoke('log_fault', { line, column }),
  prefer: (setting) => invoke('prefer', { setting }),
  setTableMode: (on) => invoke('set_table_mode', { on }),
  act: (action, typing) => invoke('act', { action, typing }),
  manage: (request) => invoke('manage', { request }),
  runErrand: (errand) => invoke('run_errand', { errand }),
  lookUp: (query) => invoke('look_up', { query }),
  preview: (sources) => invoke('preview', { sources }),
  choose: (what) => invoke('choose', { what }),
  watchDrops: watch('watch_drops'),
  pictures: convertFileSrc('', 'picture'),
  setDisplay: (state, monitor) => invoke('set_display', { state, monitor }),
};

/** Tauri's own failures arrive as plain text. */
export function asRefusal(error: unknown): Refusal {
  if (typeof error === 'object' && error !== null && 'code' in error) return error as Refusal;
  return { code: 'bad_request', message: `That did not work: ${String(error)}` };
}
