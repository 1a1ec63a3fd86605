//! What a game must provide, and what it is handed. No game is named here.

mod context;
mod game;
mod next;

pub(crate) use context::{MoveContext, SecretChange, ViewContext};
pub use game::Status;
pub(crate) use game::{Game, GameStore, SheetText};
pub use next::Next;
