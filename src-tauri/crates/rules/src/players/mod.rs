//! The people at the table, and the lines and veils that they agree on.

mod boundary;
mod roster;

pub(crate) use boundary::Boundaries;
pub use boundary::{Boundary, BoundaryKind};
pub(crate) use roster::Roster;
pub use roster::{Player, PlayerView};
