//! The state that is about the evening and not the story. Undo leaves all of it alone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::pin::Pin;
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
}

/// Where the laptop is, while it is being passed round the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Passed {
    pub game: Id,
    /// The player whom it is for. With none, it is on its way back to the GM.
    pub to: Option<Id>,
    /// Whether someone has pressed the button that says that they are that player.
    pub claimed: bool,
}

impl NonUndoableState {
    pub fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    pub(super) fn mark_for_purge(&mut self, game: &Id, item: ItemRef) {
        self.to_purge.entry(game.clone()).or_default().insert(item);
    }

    /// Takes in an imported campaign's state, but never its blackout, pause or passed laptop.
    pub fn merge(&mut self, other: Self, with_pin: bool) {
        self.to_purge.extend(other.to_purge);
        self.pin = self.pin.take().or(other.pin.filter(|_| with_pin));
    }

    pub fn set_pin(
        &mut self,
        digits: Option<&str>,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        self.pin = digits.map(|digits| Pin::new(digits, chance)).transpose()?;
        Ok(())
    }

    pub fn take_laptop_back(&mut self, digits: Option<&str>) -> Result<(), Refusal> {
        if self.pin.as_ref().is_some_and(|pin| !pin.matches(digits.unwrap_or_default())) {
            return Code::WrongPin.refuse("That is not the GM's PIN. Try again.");
        }
        self.passed = None;
        Ok(())
    }
}
