// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Die, Id, ItemRef, Poles } from './base';
import type { Visibility } from './clocks';
import type { NoteText } from './notebook';

/**
 * A new card, or changes to one. A field that is left out stays as it is.
 */
export type CardEdit = { id: Id, label?: string, high?: string, low?: string, shown?: boolean, };

/**
 * A trait card in the deck. The table gets only those that are shown.
 */
export type CardView = { id: Id, 
/**
 * Whom or what it describes.
 */
label: string, poles: Poles, shown: boolean, marked: Die | null, 
/**
 * The marked die's latest roll.
 */
rolled: number | null, };

/**
 * The zoom, the pointer and the held pages. With none of them, a picture is whole and pages turn
 * by themselves.
 */
export type Framing = { 
/**
 * A percentage, from 100 to 800.
 */
zoom?: number, 
/**
 * The spot that is in the middle of the display.
 */
centre?: Spot, pointer?: Spot, 
/**
 * The held page of the notes or cards, counted from 0.
 */
page?: number, 
/**
 * The held page of the clocks.
 */
clock_page?: number, };

/**
 * A page of a game's lesson. The pages themselves are the UI's.
 */
export type LessonView = { game: string, page: number, };

/**
 * A note, clock or card that a scene uses.
 */
export type Part = { thing: ItemRef, 
/**
 * What starting the scene lets the table see of it. It never hides anything.
 */
reveal: Visibility, };

/**
 * A scene that the GM has prepared. The table gets only its title, once it starts.
 */
export type PreparedScene = { id: Id, title: string, parts: Array<Part>, started: boolean, };

/**
 * What the GM has chosen for the display.
 */
export type Showing = { "type": "follow" } | { "type": "clocks" } | { "type": "group", name: string, } | { "type": "clock", id: Id, } | { "type": "title", text: string, } | { "type": "boundaries" } | { "type": "scene", id: Id, } | { "type": "note", id: Id, } | { "type": "card", id: Id, } | { "type": "lesson", game: string, page: number, } | { "type": "clues" };

/**
 * A place in a picture, in thousandths of its width and height from the top left.
 */
export type Spot = { x: number, y: number, };

/**
 * What takes the place of the game on the display.
 */
export type StageView = { title: string, notes: Array<NoteText>, cards: Array<CardView>, 
/**
 * When not null, these clocks fill the display, and the others are left off it.
 */
clocks: Array<Id> | null, 
/**
 * The counters and tracks that go with `clocks`, when that is not null.
 */
trackers?: Array<Id>, 
/**
 * Whether the table's lines and veils fill it.
 */
boundaries: boolean, 
/**
 * The lesson that fills it.
 */
lesson: LessonView | null, 
/**
 * Whether the revealed clues fill it.
 */
clues?: boolean, };
