//! What an action does besides changing the campaign: journal lines, its undo label, a purge.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Id;

/// Who may read a journal line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Gm,
    Table,
}

impl Audience {
    /// The table for a public line, and the GM alone for any other.
    pub fn of(public: bool) -> Self {
        if public { Self::Table } else { Self::Gm }
    }
}

/// Something that a journal line or a prepared scene can point at.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "Thing")]
pub enum ItemRef {
    Clock(Id),
    Card(Id),
    Note(Id),
    /// One of the GM's own journal lines.
    Line(Id),
    // No scene can hold the rest, so they are no part of the protocol.
    #[ts(skip)]
    #[schemars(skip)]
    Scene(Id),
    /// The open rolls of the dice tray.
    #[ts(skip)]
    #[schemars(skip)]
    Tray,
    /// The record that something was taken back.
    #[ts(skip)]
    #[schemars(skip)]
    TakeBack,
    /// A revealed clue.
    #[ts(skip)]
    #[schemars(skip)]
    Clue(Id),
}

/// One line of the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub audience: Audience,
    pub text: String,
    /// The item that the line is about. Hiding or destroying that item does the same to the line.
    pub about: Option<ItemRef>,
    /// Seconds since 1970. A new line has none, and is written at the present time.
    pub at: Option<i64>,
}

impl Line {
    /// A new line that everyone may read.
    pub fn public(text: impl Into<String>) -> Self {
        Self { audience: Audience::Table, text: text.into(), about: None, at: None }
    }

    /// The public record that something was taken back.
    pub fn take_back(text: impl Into<String>) -> Self {
        Self { about: Some(ItemRef::TakeBack), ..Self::public(text) }
    }

    /// Whether it is the record of a take-back, which the GM can neither edit nor remove.
    pub fn is_fixed(&self) -> bool {
        self.about == Some(ItemRef::TakeBack)
    }
}

/// A picture's bytes, with the id by which notes name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub id: String,
    pub bytes: Vec<u8>,
}

/// A list of the secrets that were destroyed, so that they can be removed from every backup too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purge {
    pub(crate) game: Id,
    /// The notes and cards to remove. A backup may hold them from before they were tied to the
    /// game.
    pub things: BTreeSet<ItemRef>,
}

/// What an action leaves in the journal and the undo history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    /// The undo step's name, shown after "Undo: ". Only the GM reads it.
    pub label: String,
    pub lines: Vec<Line>,
    /// An item that has just been hidden. Its earlier journal lines become private.
    pub veils: Option<ItemRef>,
    /// An item whose lines are removed from the journal.
    pub strikes: Option<ItemRef>,
    /// For a roll, a flip or a reveal: the public line that undoing it leaves.
    pub take_back: Option<String>,
    /// Secrets that must leave no trace. An action that destroys them clears the undo history, and
    /// cannot be undone.
    #[serde(skip)]
    pub destroys: Option<Purge>,
    /// Pictures to store, for the notes that the action writes.
    #[serde(skip)]
    pub pictures: Vec<Picture>,
}

impl Effects {
    /// Whether the action leaves the journal alone.
    pub fn is_silent(&self) -> bool {
        self.lines.is_empty()
            && self.veils.is_none()
            && self.strikes.is_none()
            && self.take_back.is_none()
    }
}
