//! Safe ways to use files, whatever is in them: errors, locks, drafts, names and progress.

pub(crate) mod draft;
mod error;
pub(crate) mod json_file;
mod lock;
pub(crate) mod long_path;
pub(crate) mod names;
mod tasks;

pub(crate) use draft::Draft;
pub use error::StoreError;
pub(crate) use error::{At, Fault};
pub(crate) use lock::Lock;
pub use tasks::{Task, TaskView, Tasks};
