//! Safe ways to use files, whatever is in them: errors, locks, drafts and names.

pub(crate) mod draft;
mod error;
pub(crate) mod json_file;
mod lock;
pub(crate) mod long_path;
pub(crate) mod names;

pub(crate) use draft::Draft;
pub use error::StoreError;
pub(crate) use error::{At, Fault};
pub(crate) use lock::Lock;
