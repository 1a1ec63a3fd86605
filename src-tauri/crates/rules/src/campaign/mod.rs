//! A campaign: all its documents together, and the state that undo leaves alone.

mod documents;
mod games;
mod laptop;
mod non_undoable;
mod notes;
mod pin;
mod players;
mod scenes;
mod stage;
mod tied_prep;

pub use documents::{Change, Document, Kind};
pub use laptop::CoverView;

use self::non_undoable::NonUndoableState;
use crate::{
    base::{Collection, Id, Refusal, text},
    clocks::Clock,
    games::{GameStores, SavedGame},
    players::{Boundaries, Roster},
    prep::{Card, Note, PreparedScene, Showing, Tray},
};

/// Everything about a campaign except its journal and its undo history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub(crate) title: String,
    pub(crate) players: Roster,
    pub(crate) boundaries: Boundaries,
    pub(crate) clocks: Collection<Clock>,
    pub(crate) notes: Collection<Note>,
    pub(crate) cards: Collection<Card>,
    pub(crate) scenes: Collection<PreparedScene>,
    pub(crate) tray: Tray,
    pub(crate) games: Collection<SavedGame>,
    pub(crate) stores: GameStores,
    /// The game that the display follows.
    pub(crate) playing: Option<Id>,
    pub(crate) showing: Showing,
    /// Written as a note would name it, `picture:ID`, so that the picture is kept.
    pub(crate) backdrop: Option<String>,
    pub(crate) non_undoable: NonUndoableState,
}

impl Campaign {
    /// An empty campaign.
    ///
    /// # Errors
    /// If the title is empty or too long.
    pub fn new(title: &str) -> Result<Self, Refusal> {
        let mut campaign = Self::default();
        campaign.retitle(title)?;
        Ok(campaign)
    }

    /// The campaign's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Changes the title.
    ///
    /// # Errors
    /// If the title is empty or too long.
    pub fn retitle(&mut self, title: &str) -> Result<(), Refusal> {
        self.title = text::name("A campaign's title", title)?;
        Ok(())
    }
}
