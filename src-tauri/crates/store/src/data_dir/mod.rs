//! The data folder, and the small files in it that are not campaigns.

pub(crate) mod known_files;
mod library_index;
mod location;
mod log;
mod preferences;
mod relocate;
mod seat_keys;

pub(crate) use self::{library_index::LibraryIndex, location::named_for};
pub use self::{
    location::DataDir,
    log::start_log,
    preferences::{Look, Placement, Preferences, Theme},
    seat_keys::SeatKeys,
};
