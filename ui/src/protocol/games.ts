// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Id } from './base';
import type { FlipView } from './flip';
import type { MirrorMatchView } from './mirror_match';
import type { VisAVisView } from './vis_a_vis';

/**
 * Which game it is. Later versions may add games.
 */
export type GameKind = "mirror_match" | "flip" | "vis_a_vis";

/**
 * What a list of games shows of each.
 */
export type GameSummary = { id: Id, kind: GameKind, status: Status, title: string, headline: string, };

/**
 * A game as one viewer sees it.
 */
export type GameView = { 
/**
 * An opaque string that changes whenever a move made earlier would now mean something else.
 */
step: string, id: Id, kind: GameKind, status: Status, title: string, headline: string, } & ({ mirror_match: MirrorMatchView, } | { flip: FlipView, } | { vis_a_vis: VisAVisView, });

/**
 * A move that a view offers, with the label for its button.
 */
export type Next<M> = { label: string, move: M, 
/**
 * Why it cannot be done yet; null when it can.
 */
blocked: string | null, };

/**
 * How far a game has got.
 */
export type Status = "setting_up" | "playing" | "finished";
