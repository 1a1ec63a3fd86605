//! What an open campaign does with other files: imports, exports and pictures.

mod exports;
mod imports;
mod pictures;
mod requests;

pub use exports::Format;
pub use imports::{ImportBatch, Report, Source};
pub use requests::{FileDialog, FileRequest};
