//! One campaign's file: opening, saving, copying, backing up and purging it.

pub(crate) mod backups;
pub(crate) mod copies;
mod open_file;
mod purge;
mod upgrade;

pub use backups::Backup;
pub use open_file::{CampaignFile, Stamp};
