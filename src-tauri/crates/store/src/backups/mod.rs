//! All that is kept for a campaign outside its file: backups, their pictures, and the marks of purges.

mod folder;
mod folders;
mod listing;
pub(crate) mod owner;
mod rounds;
mod scrub;
mod second;
mod status;
mod worker;

pub(crate) use folder::{BackupFolder, Pictures};
pub use folders::BackupFolders;
pub use listing::Backup;
pub(crate) use worker::{BackupWorker, Source};
