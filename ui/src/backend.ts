// The only file that knows how the page reaches Rust.
import { Channel, invoke } from '@tauri-apps/api/core';
import type { Action } from './bindings/Action';
import type { DisplayState } from './bindings/DisplayState';
import type { LibraryRequest } from './bindings/LibraryRequest';
import type { Published } from './bindings/Published';
import type { Refusal } from './bindings/Refusal';
import type { TableView } from './bindings/TableView';

type Watch<T> = (receive: (latest: T) => void) => Promise<void>;

/** Each call rejects with a Refusal. Those that change something answer with a revision. */
export interface Backend {
  watchTable: Watch<TableView | null>;
  watchDesk: Watch<Published>;
  watchDisplay: Watch<DisplayState>;
  act(action: Action, typing?: string): Promise<number>;
  manage(request: LibraryRequest): Promise<number>;
  chooseFile(): Promise<string | null>;
  /** With no state, opens the display wherever suits the monitors. */
  setDisplay(state?: DisplayState): Promise<void>;
}

function watch<T>(command: string): Watch<T> {
  return (receive) => invoke(command, { channel: new Channel(receive) });
}

export const backend: Backend = {
  watchTable: watch('watch_table'),
  watchDesk: watch('watch_desk'),
  watchDisplay: watch('watch_display'),
  act: (action, typing) => invoke('act', { action, typing }),
  manage: (request) => invoke('manage', { request }),
  chooseFile: () => invoke('choose_file'),
  setDisplay: (state) => invoke('set_display', { state }),
};

/** Tauri's own failures arrive as plain text. */
export function asRefusal(error: unknown): Refusal {
  if (typeof error === 'object' && error !== null && 'code' in error) return error as Refusal;
  return { code: 'bad_request', message: `That did not work: ${String(error)}` };
}
