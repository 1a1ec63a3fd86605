//! One campaign's file: opening, saving, reading, copying and rescuing it.

pub(crate) mod copies;
mod open_file;
mod opening;
mod reader;
mod salvage;
mod saving;
mod upgrade;
mod upkeep;

pub use open_file::CampaignFile;
pub use reader::{Contents, PictureSource, Reader};
pub use saving::{Stamp, StepExtras};
