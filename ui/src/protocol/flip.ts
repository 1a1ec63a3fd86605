// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Coin, Id } from './base';
import type { Next } from './games';
import type { PlayerView } from './players';

/**
 * One of the two columns of traits on a sheet.
 */
export type ColumnName = "experience" | "trials";

/**
 * One column of a sheet: its traits and its marks.
 */
export type ColumnView = { name: ColumnName, traits: Array<TraitView>, marks: number, 
/**
 * Traits earned and not yet named.
 */
owed: number, 
/**
 * Starting traits not yet written.
 */
short: number, };

/**
 * A conflict: its stakes, its flips so far, and what another flip would cost.
 */
export type ConflictView = { sheet: Id, name: string, good: string, bad: string, agreed: boolean, tosses: Array<Toss>, 
/**
 * Whether a player typed in the latest face from a real coin.
 */
typed_in: boolean, 
/**
 * What flipping again costs; or, once settled, how it ended.
 */
says: string, 
/**
 * The column that flipping again would mark.
 */
marks: ColumnName | null, 
/**
 * The chance of ending on heads by flipping now, and spending Experience until it shows.
 */
odds: number | null, };

/**
 * A move in Flip.
 */
export type FlipMove = { "type": "entitle", game?: string, scene?: string, } | { "type": "new_scene" } | { "type": "choose_coin", real: boolean, } | { "type": "call", sheet: Id, } | { "type": "wave_away" } | { "type": "set_stakes", good?: string, bad?: string, } | { "type": "agree" } | { "type": "call_off" } | { "type": "flip", face?: Coin, } | { "type": "reflip", trait: Id, face?: Coin, narration?: string, } | { "type": "accept" } | { "type": "refresh", sheet: Id, trait: Id, } | { "type": "end" };

/**
 * A game of Flip as one viewer sees it.
 */
export type FlipView = { title: string, scene: number, scene_title: string, real_coin: boolean, sheets: Array<SheetView>, conflict: ConflictView | null, 
/**
 * The scene's latest conflict, once it is settled.
 */
last: ConflictView | null, next: Next<FlipMove> | null, offers: Array<Next<FlipMove>>, };

/**
 * One change to a character's sheet.
 */
export type SheetEdit = { "type": "describe", name?: string, concept?: string, } | { "type": "add_trait", id: Id, column: ColumnName, name: string, } | { "type": "rename_trait", id: Id, name: string, } | { "type": "remove_trait", id: Id, } | { "type": "set_marks", column: ColumnName, marks: number, } | { "type": "give_to", player: Id, };

/**
 * A character's sheet, with the moves that this viewer can make on it.
 */
export type SheetView = { id: Id, player: PlayerView, name: string, concept: string, 
/**
 * Experience, then Trials.
 */
columns: [ColumnView, ColumnView], 
/**
 * What keeps it a draft.
 */
lacks: string | null, hint: string | null, call: Next<FlipMove> | null, };

/**
 * How many traits a new character has in each column.
 */
export type StartingTraits = { experience: number, trials: number, };

/**
 * One flip of the coin in a conflict.
 */
export type Toss = { face: Coin, 
/**
 * The trait that was spent for this flip. It is null for the first.
 */
by: string | null, narration: string, };

/**
 * One trait on a sheet.
 */
export type TraitView = { id: Id, name: string, spent: boolean, 
/**
 * The move that spends or refreshes the trait.
 */
touch: Next<FlipMove> | null, };
