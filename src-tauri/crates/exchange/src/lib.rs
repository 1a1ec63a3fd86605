//! What goes in and out of a campaign. It parses bytes for importing and turns views into text. It
//! touches no file.

mod compat;
mod formats;
mod import;
pub mod recap;

pub use compat::*;
pub use formats::{date, json_export, picture};
pub use import::{ParsedSource, read_file, read_list, size_limit, spreadsheet};
