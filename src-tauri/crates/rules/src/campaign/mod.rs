//! A campaign: all its documents together, and the state that undo leaves alone.

mod documents;
mod faction_turn;
mod games;
mod laptop;
mod last_shown;
mod non_undoable;
mod note_controls;
mod note_files;
mod notes;
mod own_moves;
mod pin;
mod players;
mod rolls;
mod scenes;
mod stage;
mod take_back;
mod tied_prep;

pub(crate) use documents::Header;
pub use documents::{Change, Document, Kind};
pub use laptop::CoverView;
pub(crate) use last_shown::{LastShown, Shown};
pub use note_files::{ExportedNote, NotePlace};

use self::non_undoable::NonUndoableState;
use crate::{
    base::{Collection, Id, Refusal, text},
    clocks::Clock,
    dice::SavedRolls,
    games::{GameStores, SavedGame},
    players::{Boundaries, Roster},
    prep::{Card, Framing, Note, PreparedScene, Showing, Tray, TrayRoll},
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
    pub(crate) rolls: SavedRolls,
    pub(crate) games: Collection<SavedGame>,
    pub(crate) stores: GameStores,
    /// The game that the display follows.
    pub(crate) playing: Option<Id>,
    pub(crate) showing: Showing,
    /// It is never saved, so that dragging a map writes nothing.
    pub(crate) framing: Framing,
    /// The scene that was started or shown last, until it is ended.
    running: Option<Id>,
    /// Written as a note would name it, `picture:ID`, so that the picture is kept.
    pub(crate) backdrop: Option<String>,
    pub(crate) last_shown: LastShown,
    /// Kept apart from the GM's own PIN, so that undoing the import removes it.
    imported_pin: Option<pin::Pin>,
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

    /// What the GM has chosen for the display.
    pub fn showing(&self) -> &Showing {
        &self.showing
    }

    /// The tray's latest open roll.
    pub fn open_roll(&self) -> Option<&TrayRoll> {
        self.tray.open.as_ref()
    }

    /// The id of the clock that has this shortcut number.
    ///
    /// # Errors
    /// If the number is not 1 to 9, or no clock has it.
    pub fn numbered_clock(&self, number: i64) -> Result<&Id, Refusal> {
        self.clocks.numbered(number)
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
