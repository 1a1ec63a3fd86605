//! Dice as they are typed: reading a line, rolling it, its odds, saved rolls and the tray.

mod bands;
mod built_in;
mod grammar;
mod label;
mod line;
mod odds;
mod pool;
mod reader;
mod reading;
mod real;
mod saved;
mod spread;
mod throw;
mod tray;
mod wording;

pub use bands::{Band, BandView};
pub(crate) use line::DiceLine;
pub use line::Varies;
pub use odds::{RollOdds, TotalOdds};
pub(crate) use pool::Shape;
pub use reading::{FacesReading, RollReading};
pub(crate) use saved::SavedRolls;
pub use saved::{BandedRoll, RollEdit, SavedRoll, SavedRollView};
pub use throw::Thrown;
pub(crate) use tray::Roller;
pub use tray::{RollerView, Tray, TrayRoll};
