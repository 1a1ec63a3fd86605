//! The GM's notes: what they hold, how they link, and which part of each the table may read.
//!
//! The table's text is made by cutting the secrets out of the Markdown before it is parsed, so
//! nothing inside a secret can change how the rest reads.

mod clock_marks;
mod clue;
mod controls;
mod filing;
mod gm_html;
mod gm_page;
mod imported;
mod index;
mod link;
pub mod markdown;
mod note;
mod output;
mod pieces;
mod properties;
mod relink;
mod rollable;
mod secrets;
mod sending;
mod summary;
mod table_text;

pub use clock_marks::{ClockItem, clock_items, without_clock_marks};
pub use clue::ClueView;
pub(crate) use controls::Controls;
pub(crate) use filing::tidy_folder;
pub use gm_html::is_web_address;
pub use gm_page::{Backlink, Heading, NotePage};
pub(crate) use imported::text_digest;
pub use index::{LinkSuggestion, LinkTarget, TagView};
pub use note::{Note, NoteEdit, NoteText, NoteView};
pub(crate) use relink::NoteFile;
pub use secrets::front_matter;
pub(crate) use table_text::TableReader;
