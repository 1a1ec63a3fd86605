// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Backup } from './backups';
import type { Die, Faces, Fact, Id } from './base';
import type { ClockReading, TrackerReading, TrackerShape, TurnMove, TurnView, Visibility } from './clocks';
import type { FacesReading, RollOdds, RollReading } from './dice';
import type { LinkSuggestion, LinkTarget, NotePage, NoteText, TagView } from './notebook';
import type { RecapView } from './recap';
import type { Hit, Previously } from './views';
import type { DuelOdds, PresetDesign } from './vis_a_vis';

/**
 * The answer to the query of the same name.
 */
export type Answer = { "type": "note", note: NoteText, } | { "type": "journal", 
/**
 * When each began, in seconds since 1970.
 */
evenings: Array<number>, evening: number, lines: Array<DatedLine>, } | { "type": "clock_history", lines: Array<DatedLine>, } | { "type": "search", hits: Array<Hit>, more: boolean, } | { "type": "previously", standing: Previously, lines: Array<DatedLine>, } | { "type": "backups", backups: Array<Backup>, } | { "type": "read_clock" } & ClockReading | { "type": "storage", 
/**
 * The size of the campaign's file.
 */
bytes: number, 
/**
 * The folder that gets every backup too.
 */
second_folder: string | null, } | { "type": "secret_copies", titles: Array<string>, } | { "type": "duel_odds" } & DuelOdds | { "type": "preset_library", presets: Array<LibraryPreset>, } | { "type": "note_page", page: NotePage, } | { "type": "note_tags", tags: Array<TagView>, } | { "type": "link_suggestions", suggestions: Array<LinkSuggestion>, } | { "type": "link_target", target: LinkTarget | null, } | { "type": "recap", 
/**
 * When each evening that has something to tell began, in seconds since 1970.
 */
evenings: Array<number>, recap: RecapView, } | { "type": "recap_text", markdown: string, } | { "type": "read_tracker" } & TrackerReading | { "type": "faction_turn" } & TurnView | { "type": "read_roll" } & RollReading | { "type": "roll_odds" } & RollOdds | { "type": "read_faces" } & FacesReading;

export type DatedLine = { 
/**
 * The number by which to edit or remove it.
 */
line: number, 
/**
 * Whether it is the record of a take-back, which can be neither edited nor removed.
 */
fixed: boolean, 
/**
 * Seconds since 1970.
 */
at: number, text: string, public: boolean, 
/**
 * Its id, if the GM wrote it.
 */
own: Id | null, 
/**
 * What happened. There is none once the line has been edited, or if an earlier Obverse wrote it.
 */
fact?: Fact, };

/**
 * One file of the library.
 */
export type LibraryPreset = { 
/**
 * Its name in the library's folder.
 */
file: string, design: PresetDesign | null, 
/**
 * Why it has no design.
 */
trouble: string | null, };

/**
 * A request for something that views leave out.
 */
export type Query = { "type": "note", id: Id, } | { "type": "journal", evening?: number, } | { "type": "clock_history", id: Id, } | { "type": "search", text: string, } | { "type": "previously" } | { "type": "backups" } | { "type": "search_public", text: string, } | { "type": "read_clock", line: string, visibility?: Visibility, } | { "type": "storage" } | { "type": "secret_copies", game: Id, } | { "type": "duel_odds", design: PresetDesign, } | { "type": "preset_library" } | { "type": "note_page", id: Id, } | { "type": "note_tags" } | { "type": "link_suggestions", text: string, } | { "type": "link_target", from: Id, text: string, } | { "type": "recap", of?: RecapSpan, } | { "type": "recap_text", choices: RecapChoices, } | { "type": "read_tracker", line: string, shape: TrackerShape, visibility?: Visibility, } | { "type": "faction_turn", group: string, moves?: Array<TurnMove>, } | { "type": "read_roll", line: string, roll?: Id, faces?: Faces, } | { "type": "roll_odds", line: string, roll?: Id, } | { "type": "read_faces", field: string, dice: Array<Die>, };

/**
 * What the GM has made of a recap.
 */
export type RecapChoices = { of: RecapSpan, 
/**
 * The keys of the lines and sections to leave out.
 */
dropped: Array<string>, 
/**
 * Plain text to put at the top.
 */
words: string, };

/**
 * Which evenings a recap is of.
 */
export type RecapSpan = "latest" | "all" | { "at": number };
