//! What each viewer gets to see of a campaign, and the GM's search through it.

mod previously;
mod search;
mod viewers;

pub use previously::{OpenGame, Previously};
pub use search::{Hit, Place, Search};
pub use viewers::{GmView, History, InvitationView, LineView, SeatView, StepView, TableView, View};
