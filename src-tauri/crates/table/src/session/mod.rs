//! One open campaign, with the requests and queries that it answers.

mod fitted;
mod journal;
mod open_campaign;
mod preset_library;
mod protocol;
mod queries;
mod recap;

pub use fitted::SharedPicture;
pub(crate) use fitted::{FittedPictures, PictureOrder};
pub use open_campaign::{OpenCampaign, seconds_now};
pub use preset_library::{LibraryPreset, read_preset};
pub(crate) use preset_library::{PresetLibrary, write_preset};
pub use protocol::{Outcome, Reply, Request, SteppedRequest, read_action};
pub use queries::{Answer, Query};
pub use recap::{RecapChoices, RecapSpan};
