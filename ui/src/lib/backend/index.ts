// Everything that a window can ask of Rust.
import { replaceEqualDeep } from '@tanstack/query-core';
import type {
  Action,
  Answer,
  DisplayState,
  DisplayView,
  FileDialog,
  FileRequest,
  Id,
  LibraryRequest,
  Look,
  MenuCommand,
  Network,
  PhonesRequest,
  PhonesView,
  Preferences,
  Published,
  Query,
  Refusal,
  SeatLink,
  Setting,
  Source,
  SourcePreview,
  TableView,
  TaskView,
} from '$ui/protocol';

type Watch<T> = (receive: (latest: T) => void) => Promise<void>;

/** A failed call rejects with a Refusal. A call that changes the view resolves to its revision. */
export interface Backend {
  watchTable: Watch<TableView | null>;
  watchDesk: Watch<Published>;
  watchLook: Watch<Look>;
  watchDisplay: Watch<DisplayView>;
  watchPreferences: Watch<Preferences>;
  watchMenu: Watch<MenuCommand | null>;
  watchPhones: Watch<PhonesView>;
  askPhones(request: PhonesRequest): Promise<void>;
  /** A player's link, or for null the browser display's. */
  seatLink(player: Id | null): Promise<SeatLink>;
  listNetworks(): Promise<Network[]>;
  findLog(): Promise<string>;
  logFault(line: number, column: number): Promise<void>;
  prefer(setting: Setting): Promise<void>;
  setTableMode(on: boolean): Promise<number>;
  /** With `step`, a move is refused unless its game is still at that step. */
  act(action: Action, typing?: string, step?: string): Promise<number>;
  manage(request: LibraryRequest): Promise<number>;
  runFileRequest(request: FileRequest): Promise<number>;
  lookUp(query: Query): Promise<Answer>;
  preview(sources: Source[]): Promise<SourcePreview[]>;
  watchTasks: Watch<TaskView[]>;
  cancelTask(id: number): Promise<void>;
  /** The paths that the GM chose in a file dialog; none if they cancelled. */
  chooseFiles(what: FileDialog): Promise<string[]>;
  watchDrops: Watch<string[]>;
  /** A picture's address is this, then its id. */
  pictures: string;
  /** With no state, opens the display wherever suits the monitors. */
  setDisplay(state?: DisplayState, monitor?: string): Promise<void>;
  /** Opens a web or mail address in the GM's own browser. */
  openLink(url: string): Promise<void>;
  quit(): Promise<void>;
}

/** How commands reach Rust: through Tauri in the app, and through the harness in browser tests. */
export interface Transport {
  invoke<T>(command: string, fields?: Record<string, unknown>): Promise<T>;
  watch<T>(command: string, receive: (latest: T) => void): Promise<void>;
  /** The same for a view, where a transport has a cheaper way to bring one. */
  watchView?<T>(command: string, receive: (latest: T) => void): Promise<void>;
  pictures: string;
}

export function backendOver(transport: Transport): Backend {
  const { invoke } = transport;

  function watch<T>(command: string): Watch<T> {
    return (receive) => transport.watch(command, receive);
  }

  /** Each view keeps the unchanged parts of the last, so that only what changed is drawn again. */
  function watchView<T>(command: string): Watch<T> {
    return (receive) => {
      let view: T;
      const start = transport.watchView ?? transport.watch;
      return start<T>(command, (latest) => receive((view = replaceEqualDeep(view, latest))));
    };
  }

  return {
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
    act: (action, typing, step) => invoke('act', { action, typing, step }),
    manage: (request) => invoke('manage', { request }),
    runFileRequest: (request) => invoke('run_errand', { errand: request }),
    lookUp: (query) => invoke('look_up', { query }),
    preview: (sources) => invoke('preview', { sources }),
    watchTasks: watch('watch_tasks'),
    cancelTask: (id) => invoke('cancel_task', { id }),
    chooseFiles: (what) => invoke('choose', { what }),
    watchDrops: watch('watch_drops'),
    pictures: transport.pictures,
    setDisplay: (state, monitor) => invoke('set_display', { state, monitor }),
    openLink: (url) => invoke('open_link', { url }),
    quit: () => invoke('quit'),
  };
}

/** Tauri's own failures arrive as plain text. */
export function asRefusal(error: unknown): Refusal {
  if (typeof error === 'object' && error !== null && 'code' in error) return error as Refusal;
  return { code: 'bad_request', message: `That did not work: ${String(error)}` };
}
