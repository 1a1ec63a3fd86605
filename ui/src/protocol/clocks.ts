// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Colour, Id } from './base';

/**
 * One change that several clocks, counters and tracks can be given together.
 */
export type ClockChange = { "visibility": Visibility } | { "colour": Colour } | { "segments": number } | { "group": string } | { "archived": boolean } | { "tick": number } | { "owner": Id | null } | { "repeats": boolean } | { "rule": TurnRule } | { "shape": Shape };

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
 * The player whom it belongs to.
 */
owner?: Id, 
/**
 * Whether it starts again when it fills.
 */
repeats?: boolean, 
/**
 * This field and those after it are only in the GM's view.
 */
group?: string, note?: string, links?: Array<Link>, 
/**
 * How it moves in its group's turn. With none, it moves by one.
 */
rule?: TurnRule, };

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
 * What a clock is drawn as.
 */
export type Shape = "clock" | "track" | "counter";

/**
 * The counter or track that a line would make.
 */
export type TrackerReading = { name: string, value: number, 
/**
 * A track's size.
 */
boxes?: number, visibility: Visibility, };

/**
 * The shapes that are not clocks.
 */
export type TrackerShape = "track" | "counter";

/**
 * A counter or a track, wherever it appears.
 */
export type TrackerView = { id: Id, name: string, shape: TrackerShape, 
/**
 * A counter's number, or how many of a track's boxes are filled. Null where it is masked.
 */
value: number | null, 
/**
 * A track's size.
 */
boxes?: number, colour: Colour, visibility: Visibility, 
/**
 * The player whom it belongs to.
 */
owner?: Id, 
/**
 * Whether it starts again when it fills.
 */
repeats?: boolean, 
/**
 * This field and those after it are only in the GM's view.
 */
group?: string, note?: string, links?: Array<Link>, rule?: TurnRule, };

/**
 * How far one clock moves in a turn.
 */
export type TurnMove = { id: Id, by: number, };

/**
 * What a turn would do to one clock.
 */
export type TurnMoveView = { id: Id, by: number, 
/**
 * How its rule came out. It is empty for a move that the GM gave.
 */
why: string, 
/**
 * Its progress afterwards, with any ticks from links.
 */
to: number, fills: boolean, };

/**
 * How far a clock moves in its group's turn.
 */
export type TurnRule = { "type": "step", by: number, } | { "type": "chance", percent: number, by: number, } | { "type": "roll", roll: Id, line?: string, steps: Array<number>, };

/**
 * What a turn would do. Only the GM gets it.
 */
export type TurnView = { moves: Array<TurnMoveView>, 
/**
 * The names that links would reveal to the table.
 */
reveals: Array<string>, 
/**
 * The names of the shown clocks that the table would see move.
 */
seen: Array<string>, };

/**
 * How much of a clock the table sees. Ordered from least to most.
 */
export type Visibility = "hidden" | "masked" | "shown";
