// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { ClockView } from './clocks';
import type { NoteText } from './notebook';

/**
 * One evening of a recap, or the summing up of several.
 */
export type RecapChapter = { 
/**
 * When the evening began, in seconds since 1970. Null for the summing up.
 */
began: number | null, sections: Array<RecapSection>, };

/**
 * One thing that happened.
 */
export type RecapLine = { 
/**
 * An opaque string by which to drop it.
 */
key: string, text: string, is_clue: boolean, 
/**
 * The note that was shared, as the table reads it now.
 */
note?: NoteText, 
/**
 * The clock that it is about, as it was left.
 */
clock?: ClockView, };

/**
 * A heading, and the lines under it.
 */
export type RecapSection = { 
/**
 * An opaque string by which to drop all of it.
 */
key: string, kind: RecapSectionKind, 
/**
 * Empty for what came before any scene or game.
 */
heading: string, lines: Array<RecapLine>, };

/**
 * What a section of a recap is about.
 */
export type RecapSectionKind = "opening" | "scene" | "game" | "clocks";

/**
 * What happened on one evening or several, without the bookkeeping.
 */
export type RecapView = { title: string, 
/**
 * Oldest first.
 */
chapters: Array<RecapChapter>, };
