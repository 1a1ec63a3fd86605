//! Campaign files, and the library that holds them.
//!
//! A campaign is one SQLite file of JSON documents. Every write is one transaction that has
//! reached the disk when it returns.
//!
//! The folders are layers, and each uses only those before it: `disk`, `tables`, `data_dir`,
//! `backups`, `campaign_file`, `library`.

mod backups;
mod campaign_file;
mod compat;
mod data_dir;
mod disk;
mod library;
mod tables;

pub use backups::{Backup, BackupFolders};
pub use campaign_file::{
    CampaignFile, Contents, PictureSource, Reader, Stamp, StepExtras,
    copies::{stream_export, write_export},
};
pub use compat::*;
pub use data_dir::{DataDir, Look, Placement, Preferences, SeatKeys, Theme, start_log};
pub use disk::{StoreError, Task, TaskView, Tasks, names::safe_name};
pub use library::{Entry, Library, Listing, Trouble};
pub use tables::{
    format::{FORMAT, PRAGMAS},
    history::Direction,
    journal::{SavedLine, evenings},
};
