//! The state that is about the evening and not the story. Undo leaves all of it alone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Campaign, Document, pin::Pin};
use crate::base::{Chance, Code, Id, ItemRef, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NonUndoableState {
    /// By game, every note and card that has been among its secrets, even if since deleted.
    #[serde(rename = "doomed")]
    pub(super) to_purge: BTreeMap<Id, BTreeSet<ItemRef>>,
    pub blackout: bool,
    pub paused: bool,
    pub(super) passed: Option<Passed>,
    pin: Option<Pin>,
    /// Whether the GM has removed the PIN that came with an import.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    refuses_imported_pin: bool,
}

/// Where the laptop is, while it is being passed round the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Passed {
    pub game: Id,
    /// The player whom it is for. With none, it is on its way back to the GM.
    pub to: Option<Id>,
    /// Whether someone has pressed the button that says that they are that player.
    pub claimed: bool,
    /// Those who have handed it on without moving. It does not come back to them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Id>,
}

impl NonUndoableState {
    pub(super) fn mark_for_purge(&mut self, game: &Id, item: ItemRef) {
        self.to_purge.entry(game.clone()).or_default().insert(item);
    }
}

impl Campaign {
    fn pin(&self) -> Option<&Pin> {
        let NonUndoableState { pin, refuses_imported_pin, .. } = &self.non_undoable;
        pin.as_ref().or(self.imported_pin.as_ref().filter(|_| !refuses_imported_pin))
    }

    pub(crate) fn has_pin(&self) -> bool {
        self.pin().is_some()
    }

    /// The documents of an export, in which it no longer matters where the PIN came from.
    pub fn exported_documents(&self) -> Vec<Document> {
        let mut plain = Self { imported_pin: None, ..self.clone() };
        plain.non_undoable.pin = self.pin().cloned();
        plain.non_undoable.refuses_imported_pin = false;
        plain.documents()
    }

    /// Takes in an imported campaign's state, but never its blackout, pause or passed laptop.
    pub(crate) fn merge_non_undoable(&mut self, theirs: NonUndoableState, with_pin: bool) {
        self.non_undoable.to_purge.extend(theirs.to_purge);
        if with_pin {
            self.imported_pin = theirs.pin;
            self.non_undoable.refuses_imported_pin = false;
        }
    }

    pub(crate) fn set_pin(
        &mut self,
        digits: Option<&str>,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        self.non_undoable.pin = digits.map(|digits| Pin::new(digits, chance)).transpose()?;
        self.non_undoable.refuses_imported_pin = self.imported_pin.is_some();
        Ok(())
    }

    pub(crate) fn take_laptop_back(&mut self, digits: Option<&str>) -> Result<(), Refusal> {
        if self.pin().is_some_and(|pin| !pin.matches(digits.unwrap_or_default())) {
            return Code::WrongPin.refuse("That is not the GM's PIN. Try again.");
        }
        self.non_undoable.passed = None;
        Ok(())
    }
}
