// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Id } from './base';
import type { ClockView } from './clocks';
import type { ClockOffer } from './folder_import';
import type { RecapChoices } from './session';
import type { PresetDesign } from './vis_a_vis';

/**
 * Things that an import treats alike.
 */
export type ChangeList = { heading: string, names: Array<string>, 
/**
 * Whether the GM has something to do about them afterwards.
 */
needs_attention: boolean, };

/**
 * What a campaign can be exported as.
 */
export type ExportFormat = "json" | "markdown" | "html" | "csv";

/**
 * What a file dialog asks for.
 */
export type FileDialog = { "type": "campaign" } | { "type": "imports" } | { "type": "pictures" } | { "type": "picture" } | { "type": "place", name: string, extension: string, } | { "type": "folder" };

/**
 * Something to do with a file that the GM has chosen.
 */
export type FileRequest = { "type": "import", sources: Array<Source>, } | { "type": "add_pictures", note: Id, paths: Array<string>, } | { "type": "insert_pictures", note: Id, at: number, paths: Array<string>, } | { "type": "paste_pictures", note: Id, at: number, pictures: Array<string>, } | { "type": "share_picture", note: Id, path: string, } | { "type": "set_backdrop", path: string, } | { "type": "export", format: ExportFormat, path: string, } | { "type": "export_recap", format: RecapFormat, choices: RecapChoices, path: string, } | { "type": "export_notes", inside: string, } | { "type": "save_copy", path: string, } | { "type": "rescue", path: string, } | { "type": "restore", backup: string, } | { "type": "back_up" } | { "type": "set_second_folder", path: string | null, } | { "type": "free_space" } | { "type": "dismiss_notices" } | { "type": "keep_preset", design: PresetDesign, replace?: string, } | { "type": "forget_preset", file: string, } | { "type": "import_presets", paths: Array<string>, } | { "type": "export_preset", design: PresetDesign, path: string, };

/**
 * What a recap can be saved as.
 */
export type RecapFormat = "markdown" | "html";

/**
 * What one source brings.
 */
export type Report = { name: string, format: string, clocks: Array<ClockView>, 
/**
 * Everything else, in words.
 */
others: Array<string>, left_out: Array<string>, };

/**
 * Something to import: a file, a folder of notes, or a pasted list of clocks.
 */
export type Source = { "file": string } | { "list": string } | { "note": string } | { "table": string } | { "folder": { path: string, clocks: Array<string>, } };

/**
 * What one source would do to a campaign, and what the GM may choose about it.
 */
export type SourcePreview = { 
/**
 * What it would change of the things that the campaign already has.
 */
changes: Array<ChangeList>, 
/**
 * A folder's list items that could be clocks.
 */
offers: Array<ClockOffer>, 
/**
 * Whether it was read as a table. Null unless it could be either a note or a table.
 */
is_table: boolean | null, name: string, format: string, clocks: Array<ClockView>, 
/**
 * Everything else, in words.
 */
others: Array<string>, left_out: Array<string>, };
