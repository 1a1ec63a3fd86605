//! One open campaign, with the requests and queries that it answers.

mod fitted;
mod journal;
mod open_campaign;
mod protocol;
mod queries;

pub use fitted::SharedPicture;
pub(crate) use fitted::{FittedPictures, PictureOrder};
pub use open_campaign::{OpenCampaign, seconds_now};
pub use protocol::{Outcome, Reply, Request, SteppedRequest, read_action};
pub use queries::{Answer, Query};
