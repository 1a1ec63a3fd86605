//! Joining by one code. The code lets a page read the players' names and ask for a seat. Only the
//! GM's press gives it one.

mod admission;
mod pestering;
mod routes;
mod waiting_room;

pub(crate) use pestering::Pestering;
pub(crate) use routes::{Peer, router};
pub(crate) use waiting_room::WaitingRoom;
#[cfg(feature = "pages")]
pub(crate) use waiting_room::is_like_a_code;
