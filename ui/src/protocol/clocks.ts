// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Colour, Id } from './base';

/**
 * Changes to a clock. A field that is left out stays as it is.
 */
export type ClockEdit = { id: Id, name?: string, segments?: number, filled?: number, colour?: Colour, visibility?: Visibility, kind?: ClockKind, sides?: [string, string], group?: string, note?: string, race?: string, archived?: boolean, };

/**
 * How a clock is read. Whatever its kind, a tick takes it towards full.
 */
export type ClockKind = "progress" | "countdown" | "tug_of_war";

/**
 * The clock that a line would make.
 */
export type ClockReading = { name: string, segments: number, filled: number, visibility: Visibility, };

/**
 * A clock, wherever it appears.
 */
export type ClockView = { id: Id, name: string, segments: number, 
/**
 * Null where the clock is masked.
 */
filled: number | null, colour: Colour, visibility: Visibility, kind: ClockKind, 
/**
 * For a tug-of-war.
 */
sides?: [string, string], race?: RaceView, 
/**
 * This field and those after it are only in the GM's view.
 */
group?: string, note?: string, links?: Array<Link>, };

/**
 * What a link does to the clock that it leads to.
 */
export type Effect = "reveal" | "tick";

/**
 * Something that a clock does to another when it fills.
 */
export type Link = { to: Id, effect: Effect, };

/**
 * The race that a clock is in, and whether the clock has won it.
 */
export type RaceView = { name: string, won: boolean, };

/**
 * How much of a clock the table sees. Ordered from least to most.
 */
export type Visibility = "hidden" | "masked" | "shown";
