//! Campaign files, and the library that holds them.
//!
//! A campaign is one SQLite file of JSON documents. Every write is one transaction that has
//! reached the disk when it returns.

mod backups;
mod copies;
mod documents;
mod draft;
mod error;
mod file;
mod format;
mod history;
mod home;
mod jotter;
mod journal;
mod library;
mod lock;
mod logbook;
mod long_path;
mod old_home;
mod pictures;
mod preferences;
mod purge;
mod seat_keys;
mod sightings;

pub use backups::Backup;
pub use copies::write_export;
pub use error::StoreError;
pub use file::{CampaignFile, Stamp};
pub use format::{FORMAT, PRAGMAS};
pub use history::Direction;
pub use home::Home;
pub use journal::evenings;
pub use library::{Entry, Library, Listing, Trouble, safe_name};
pub use logbook::start_log;
pub use preferences::{Look, Placement, Preferences, Theme};
pub use seat_keys::SeatKeys;
