// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * Why a request was refused. Programs rely on these names: add to them, never change them.
 */
export type Code = "bad_request" | "invalid" | "limit" | "not_found" | "id_used" | "forbidden" | "out_of_turn" | "wrong_step" | "against_rules" | "bad_faces" | "wrong_pin" | "nothing_to_undo" | "nothing_to_redo" | "not_saved" | "file" | "network" | "stale" | "cancelled";

/**
 * The face that a coin shows.
 */
export type Coin = "heads" | "tails";

/**
 * A colour by name, so that each theme can give it a shade that can be read.
 */
export type Colour = "brass" | "teal" | "ember" | "violet" | "moss" | "sky" | "rose" | "bone";

/**
 * How the highest of the player's dice compares with the highest of the GM's.
 */
export type CupOdds = { win: number, tie: number, loss: number, };

/**
 * A die that the games use. The tray rolls other sizes too.
 */
export type Die = "d4" | "d6" | "d8" | "d10" | "d12";

/**
 * The faces of real dice: a list of numbers, or what the GM typed, such as "263".
 */
export type Faces = Array<number> | string | { field: string, };

/**
 * What a journal line records. It tells no more than the line's sentence does.
 * `docs/protocol.md` lists each kind, with its subject and numbers.
 */
export type Fact = { kind: string, 
/**
 * The id of the clock, player or other thing that it happened to.
 */
subject?: Id, 
/**
 * The game that it happened in.
 */
game?: Id, numbers?: Array<number>, };

/**
 * An item's id. Whoever creates the item chooses it.
 */
export type Id = string;

/**
 * Something that a journal line or a prepared scene can point at.
 */
export type ItemRef = { "clock": Id } | { "card": Id } | { "note": Id } | { "line": Id };

/**
 * The two ends of an axis, written "GREED/generosity".
 */
export type Poles = { 
/**
 * The trait, at d10.
 */
high: string, 
/**
 * Its absence, at d4.
 */
low: string, };

/**
 * A request that changed nothing, with what is wrong and what to do about it.
 */
export type Refusal = { code: Code, message: string, };

/**
 * How a defence that uses all its dice fares against one intention.
 */
export type ThwartOdds = { 
/**
 * The dice total more than the intention.
 */
thwart: number, 
/**
 * The dice total at least twice the intention.
 */
double: number, };
