// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * A list item that could be a clock.
 */
export type ClockOffer = { 
/**
 * Stays the same for as long as the item and its file's path do.
 */
key: string, 
/**
 * Its note's title.
 */
note: string, name: string, segments: number, filled: number, };
