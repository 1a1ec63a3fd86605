//! What a game is handed when someone moves, and when someone looks.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{Chance, Code, Id, Record, Refusal, Viewer, player::Roster};

pub(crate) struct Turn<'a> {
    pub actor: &'a Viewer,
    pub roster: &'a Roster,
    pub chance: &'a mut dyn Chance,
    pub record: &'a mut Record,
}

impl Turn<'_> {
    pub fn name(&self, player: &Id) -> String {
        self.roster.name(player)
    }

    pub fn named(&mut self, label: impl Into<String>) {
        self.record.named(label);
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.record.tell(text);
    }

    /// Lets through this player, and the GM on their behalf.
    pub fn by(&self, player: &Id) -> Result<(), Refusal> {
        if self.actor.acts_for(player) {
            return Ok(());
        }
        let name = self.name(player);
        Code::OutOfTurn.refuse(format!("That move is {name}'s to make. Wait for your turn."))
    }
}

/// The one main thing to do next.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct Next<M> {
    pub label: String,
    #[serde(rename = "move")]
    pub action: M,
    /// Why it cannot be done yet; null when it can.
    pub blocked: Option<String>,
}

impl<M> Next<M> {
    pub(crate) fn new(label: impl Into<String>, action: M) -> Self {
        Self { label: label.into(), action, blocked: None }
    }

    /// Blocks the move if the check that guards it refuses.
    pub(crate) fn given<T>(self, check: Result<T, Refusal>) -> Self {
        let blocked = check.err().map(|refusal| refusal.message);
        Self { blocked, ..self }
    }
}
