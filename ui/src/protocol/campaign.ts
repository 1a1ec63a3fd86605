// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Id } from './base';
import type { GameKind } from './games';
import type { Boundary, PlayerView } from './players';

/**
 * What a covered laptop shows. Anyone may read it.
 */
export type CoverView = { game: Id, kind: GameKind, 
/**
 * Null when it is to go back to the GM.
 */
to: PlayerView | null, 
/**
 * Whether that player's view has been opened since the laptop was sent to them.
 */
claimed: boolean, needs_pin: boolean, paused: boolean, 
/**
 * The lines and veils, for the pause card.
 */
boundaries: Array<Boundary>, };
