// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Coin, Id } from './base';

/**
 * The totals from `from` up to where the next band starts.
 */
export type Band = { 
/**
 * The first band has none, and takes every total below the second.
 */
from?: number, label: string, };

/**
 * A band as the GM sees it.
 */
export type BandView = { label: string, 
/**
 * What falls in it: "7–9", or "Two sixes".
 */
range: string, 
/**
 * Its lowest total. Null for the first band, and for the critical.
 */
from: number | null, 
/**
 * Whether it is the band for two or more dice on their highest face, which comes last.
 */
critical: boolean, };

/**
 * How the faces of real dice are read.
 */
export type FacesReading = { 
/**
 * "Read as 12 and 5. That is one face short."
 */
says: string, 
/**
 * Whether the roll would accept them.
 */
fits: boolean, };

/**
 * One change to a saved roll. `band` is a place in its view's `bands`.
 */
export type RollEdit = { "type": "name", name: string, } | { "type": "line", line: string, } | { "type": "add_band" } | { "type": "add_critical" } | { "type": "band_label", band: number, label: string, } | { "type": "band_from", band: number, from: number, } | { "type": "remove_band", band: number, };

/**
 * Chances, as fractions of 1.
 */
export type RollOdds = { 
/**
 * The chance of each of the saved roll's bands.
 */
bands: Array<number>, least: number, most: number, mean: number, 
/**
 * Each total that can come up, from the least. Empty if there are over 5,000.
 */
totals: Array<TotalOdds>, };

/**
 * How a line would be rolled.
 */
export type RollReading = { 
/**
 * The dice, without the label.
 */
line: string, 
/**
 * The dice in words: "4d6, keeping the highest".
 */
says: string, label: string | null, 
/**
 * Null unless faces were given.
 */
faces: FacesReading | null, };

/**
 * The player who made a roll, as they were called then.
 */
export type RollerView = { id: Id, name: string, };

/**
 * A line that is kept under a name. Only the GM sees it, until it is shared.
 */
export type SavedRoll = { id: Id, name: string, line: string, 
/**
 * From the lowest totals to the highest.
 */
bands?: Array<Band>, 
/**
 * The outcome when two or more dice show their highest face, whatever the total.
 */
critical?: string, };

/**
 * A saved roll as the GM sees it, and as players do once it is shared.
 */
export type SavedRollView = { id: Id, name: string, line: string, bands: Array<BandView>, varies: Varies, 
/**
 * A built-in roll can be copied, but neither edited nor removed.
 */
built_in: boolean, 
/**
 * Whether players may roll it.
 */
shared?: boolean, };

/**
 * One die or coin, as it fell.
 */
export type Thrown = { sides: number, face: number, } | { coin: Coin, } | { fate: number, };

/**
 * The chance of one total.
 */
export type TotalOdds = { total: number, chance: number, 
/**
 * The chance of this total or a higher one.
 */
at_least: number, };

/**
 * One roll in the tray. The lists of numbers are places in `thrown`, counted from 0.
 */
export type TrayRoll = { 
/**
 * Counts the rolls, so that a roll can be told from an identical one before it.
 */
number: number, 
/**
 * Every die and coin, dropped or not.
 */
thrown: Array<Thrown>, 
/**
 * The whole roll in a sentence.
 */
says: string, 
/**
 * Present while a display should show it as just rolled. Only a view that is being watched has it.
 */
fresh?: boolean, 
/**
 * The result as a number. Null for coins alone.
 */
total: number | null, 
/**
 * The result in words: "13", "3 successes" or "Heads".
 */
result: string, 
/**
 * The dice that were asked for, without the label.
 */
line: string, 
/**
 * The words of its band, or of its row in a note.
 */
outcome?: string, label?: string, 
/**
 * The player who rolled. With none, the GM did.
 */
who?: RollerView, 
/**
 * Says so if the dice stopped exploding because the tray was full.
 */
remark?: string, dropped?: Array<number>, subtracted?: Array<number>, 
/**
 * Each of these added another die.
 */
exploded?: Array<number>, 
/**
 * These were counted for successes, and are not one.
 */
missed?: Array<number>, };

/**
 * What a bare number changes when it is given to a saved roll.
 */
export type Varies = "dice" | "bonus";
