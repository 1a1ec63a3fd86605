//! What goes in and out of a campaign. It parses bytes for importing and turns views into text. It
//! touches no file.

mod compat;
pub mod folder;
mod formats;
mod import;
pub mod recap;

pub use compat::*;
pub use formats::{date, json_export, picture};
pub use import::{
    Facts, ParsedSource, Reading, could_be_either, decode_text, is_export, preset_file,
    read_export, read_file, read_file_as, read_file_with_facts, read_list, size_limit, spreadsheet,
};
