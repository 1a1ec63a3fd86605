// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Colour, Id } from './base';

/**
 * Everyone may read it. Who asked for it is not kept.
 */
export type Boundary = { id: Id, kind: BoundaryKind, text: string, };

/**
 * How firmly a subject is kept out of play.
 */
export type BoundaryKind = "line" | "veil";

/**
 * A player, as everyone sees them.
 */
export type PlayerView = { id: Id, name: string, 
/**
 * What to call them: the name, or "Sam (teal)" if another player has it too.
 */
label: string, colour: Colour, };
