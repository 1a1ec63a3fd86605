//! What an open campaign does with other files: imports, exports and pictures.

mod exports;
mod imports;
mod pictures;
mod reading;
mod requests;
mod spool;

pub use exports::{Format, RecapFormat};
pub use imports::{ImportBatch, Report, Source};
pub use requests::{FileDialog, FileRequest};
pub(crate) use requests::{Outcome as FileOutcome, Work as FileWork};
