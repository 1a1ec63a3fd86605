//! What an open campaign does with other files: imports, exports and pictures.

mod exports;
mod folder_export;
mod folder_import;
mod folder_listing;
mod import_preview;
mod imports;
mod pictures;
mod reading;
mod requests;
mod spool;

pub use exports::{Format, RecapFormat};
pub use folder_export::export_notes;
pub use import_preview::{ChangeList, Report, SourcePreview};
pub use imports::{ImportBatch, Source};
pub use requests::{FileDialog, FileRequest};
pub(crate) use requests::{Outcome as FileOutcome, Work as FileWork};
