//! The one owner of an open campaign: a request comes in, is checked by the rules and saved by
//! the store, and only then answered.

mod desk;
mod host;
mod laptop;
mod protocol;
mod table;

pub use desk::{Desk, DeskView, DisplayState, LibraryRequest};
pub use host::{Host, Published};
pub use protocol::{Reply, Request, read_action};
pub use table::Table;
