// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Colour, Die, Faces, Id, ItemRef } from './base';
import type { ClockEdit, Link, Visibility } from './clocks';
import type { FlipMove, SheetEdit, StartingTraits } from './flip';
import type { MirrorMatchMove } from './mirror_match';
import type { NoteEdit } from './notebook';
import type { Boundary } from './players';
import type { CardEdit, Part, Showing } from './prep';
import type { PresetDesign, PresetEdit, VisAVisMove } from './vis_a_vis';

/**
 * Everything that can be asked of a campaign. Unknown fields are refused, because a misspelt
 * `visibility` would otherwise put a hidden clock on the projector.
 */
export type Action = { "type": "rename_campaign", title: string, } | { "type": "add_player", id: Id, name: string, colour?: Colour, } | { "type": "edit_player", id: Id, name?: string, colour?: Colour, } | { "type": "move_player", id: Id, to: number, } | { "type": "remove_player", id: Id, } | { "type": "add_clock", id: Id, name: string, segments: number, visibility?: Visibility, colour?: Colour, } | { "type": "jot_clock", id: Id, line: string, visibility?: Visibility, } | { "type": "tick_clock", id: Id, by: number, } | { "type": "tick_numbered_clock", number: number, by: number, } | { "type": "tick_group", group: string, by: number, } | { "type": "edit_clock" } & ClockEdit | { "type": "link_clock", id: Id, link: Link, } | { "type": "unlink_clock", id: Id, link: Link, } | { "type": "move_clock", id: Id, to: number, } | { "type": "remove_clock", id: Id, } | { "type": "add_note" } & NoteEdit | { "type": "edit_note" } & NoteEdit | { "type": "tie_note", id: Id, game?: Id, } | { "type": "remove_note", id: Id, } | { "type": "add_card" } & CardEdit | { "type": "edit_card" } & CardEdit | { "type": "mark_card", id: Id, die?: Die, } | { "type": "roll_card", id: Id, faces?: Faces, } | { "type": "remove_card", id: Id, } | { "type": "add_scene", id: Id, title: string, } | { "type": "rename_scene", id: Id, title: string, } | { "type": "add_to_scene", id: Id, part: Part, } | { "type": "jot_scene_clock", scene: Id, id: Id, line: string, } | { "type": "take_from_scene", id: Id, thing: ItemRef, } | { "type": "move_scene", id: Id, to: number, } | { "type": "start_scene", id: Id, } | { "type": "remove_scene", id: Id, } | { "type": "show", what: Showing, } | { "type": "take_back" } | { "type": "set_backdrop", picture?: string, } | { "type": "blackout", on: boolean, } | { "type": "pause" } | { "type": "resume" } | { "type": "add_boundary" } & Boundary | { "type": "remove_boundary", id: Id, } | { "type": "roll_tray", line: string, private?: boolean, faces?: Array<number>, } | { "type": "clear_tray" } | { "type": "add_line", id: Id, text: string, public?: boolean, } | { "type": "remove_line", id: Id, } | { "type": "edit_journal_line", line: number, text: string, } | { "type": "remove_journal_line", line: number, } | { "type": "new_mirror_match", id: Id, players: Array<Id>, } | { "type": "mirror_match", game: Id, move: MirrorMatchMove, } | { "type": "pass_laptop", game: Id, to: Id, } | { "type": "claim_laptop" } | { "type": "hand_on" } | { "type": "take_laptop_back", pin?: string, } | { "type": "set_pin", pin?: string, } | { "type": "new_flip", id: Id, } | { "type": "flip", game: Id, move: FlipMove, } | { "type": "add_sheet", id: Id, player: Id, name?: string, concept?: string, } | { "type": "edit_sheet", id: Id, edit: SheetEdit, } | { "type": "remove_sheet", id: Id, } | { "type": "set_starting_traits", counts: StartingTraits, } | { "type": "new_vis_a_vis", id: Id, players: Array<Id>, preset?: Id, } | { "type": "vis_a_vis", game: Id, move: VisAVisMove, } | { "type": "save_preset", id: Id, name: string, game: Id, } | { "type": "remove_preset", id: Id, } | { "type": "rematch", id: Id, game: Id, } | { "type": "resume_game", id: Id, } | { "type": "put_away_game", id: Id, } | { "type": "remove_game", id: Id, } | { "type": "undo" } | { "type": "redo" } | { "type": "add_preset", id: Id, design: PresetDesign, } | { "type": "edit_preset", id: Id, edit: PresetEdit, } | { "type": "add_note_in", id: Id, title: string, folder: string, } | { "type": "move_note", id: Id, folder: string, } | { "type": "rename_folder", from: string, to: string, } | { "type": "reveal_clue", id: Id, note: Id, text: string, } | { "type": "hide_clue", id: Id, } | { "type": "tick_box", note: Id, at: number, text: string, done: boolean, } | { "type": "roll_on", note: Id, at: number, text: string, private?: boolean, } | { "type": "add_item_clock", id: Id, note: Id, at: number, text: string, };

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
