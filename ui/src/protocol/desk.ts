// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { CoverView } from './campaign';
import type { Listing, Trouble } from './library';
import type { GmView, SeatView, TableView } from './views';

/**
 * The screen that the GM's window shows, with only what whoever can see it may know.
 */
export type DeskView = { "screen": "library", listing: Listing, 
/**
 * Why the file last asked for is not open.
 */
trouble: Trouble | null, } | { "screen": "campaign", path: string, 
/**
 * Why it is not being saved.
 */
failure: string | null, view: GmView, 
/**
 * What the display gets, for its preview.
 */
display: TableView, } | { "screen": "table_mode", view: TableView, } | { "screen": "passed", cover: CoverView, 
/**
 * Null until its holder has said who they are.
 */
seat: SeatView | null, };

/**
 * Something to do in the library of campaigns.
 */
export type LibraryRequest = { "type": "create", title: string, } | { "type": "sample" } | { "type": "open", path: string, } | { "type": "recover", path: string, backup: string | null, } | { "type": "close" } | { "type": "rename", path: string, title: string, } | { "type": "duplicate", path: string, } | { "type": "delete", path: string, } | { "type": "restore", path: string, } | { "type": "erase", path: string, } | { "type": "forget", path: string, };

/**
 * A view for the GM's window, numbered so that the window can wait for its own action to show.
 * No other view is numbered: a gap would betray a hidden change.
 */
export type Published = { revision: number, desk: DeskView, };
