//! The SQLite format: one module for each table of a campaign file.

pub(crate) mod documents;
pub(crate) mod format;
pub(crate) mod history;
pub(crate) mod journal;
pub(crate) mod pictures;
pub(crate) mod purges;
pub(crate) mod revisions;
pub(crate) mod snapshot;
mod splices;
pub(crate) mod version;
