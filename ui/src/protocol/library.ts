// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Backup } from './backups';

/**
 * A campaign as the library lists it. Nothing here is secret: players may be looking.
 */
export type Entry = { path: string, title: string, players: Array<string>, 
/**
 * When it was last opened or changed, in milliseconds since 1970.
 */
used: number, 
/**
 * Whether it lives outside the data folder.
 */
elsewhere: boolean, 
/**
 * Why it cannot be opened, if that shows already.
 */
problem: string | null, };

/**
 * The library's campaigns, and those that were deleted from it.
 */
export type Listing = { folder: string, 
/**
 * The most recently used first.
 */
campaigns: Array<Entry>, deleted: Array<Entry>, };

/**
 * Why a file did not open, and what can be opened in its place.
 */
export type Trouble = { path: string, message: string, 
/**
 * The readable backups of what was last at that path, the newest first.
 */
backups: Array<Backup>, 
/**
 * Whether the file itself is sound, so that a copy of it would open.
 */
copyable: boolean, };
