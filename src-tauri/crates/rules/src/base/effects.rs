//! What an action does besides changing the campaign: journal lines, its undo label, a purge.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Code, Id, Refusal, text};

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
}

/// One line of the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub audience: Audience,
    pub text: String,
    /// What it speaks of, so that hiding or destroying that can take the line too.
    pub about: Option<ItemRef>,
    /// Seconds since 1970. A new line has none, and is written at the present time.
    pub at: Option<i64>,
}

impl Line {
    /// A new line that everyone may read.
    pub fn public(text: impl Into<String>) -> Self {
        Self { audience: Audience::Table, text: text.into(), about: None, at: None }
    }
}

/// A picture's bytes, with the id by which notes name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub id: String,
    pub bytes: Vec<u8>,
}

/// What a destruction removed, so that the same can be removed from every backup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purge {
    pub(crate) game: Id,
    /// An earlier copy may hold these from before they were tied to the game.
    pub things: BTreeSet<ItemRef>,
}

/// What an action leaves in the journal and the undo history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    /// Follows "Undo: ". Only the GM reads it.
    pub label: String,
    pub lines: Vec<Line>,
    /// Something whose earlier lines the table may no longer read.
    pub veils: Option<ItemRef>,
    /// Something whose lines are taken out of the journal.
    pub strikes: Option<ItemRef>,
    /// For a roll, a flip or a reveal: the public line that undoing it leaves.
    pub take_back: Option<String>,
    /// Secrets that must leave no trace. Such an action ends the undo history, and is not in it.
    #[serde(skip)]
    pub destroys: Option<Purge>,
    /// Pictures to keep for the notes that it writes.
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

    pub(crate) fn set_undo_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    pub(crate) fn log_public(&mut self, text: impl Into<String>) {
        self.lines.push(Line::public(text));
    }

    pub(crate) fn log_about(&mut self, thing: ItemRef, public: bool, text: String) {
        self.lines.push(Line {
            audience: Audience::of(public),
            about: Some(thing),
            ..Line::public(text)
        });
    }

    pub(crate) fn add_own_line(
        &mut self,
        id: Id,
        typed: &str,
        public: bool,
    ) -> Result<(), Refusal> {
        // Only the journal knows which ids are taken, and the table asks it.
        id.claim("line", false)?;
        let line = text::prose("A journal line", typed)?;
        if line.is_empty() {
            return Code::Invalid.refuse("A journal line cannot be empty. Type one.");
        }
        self.set_undo_label("write in the journal");
        self.log_about(ItemRef::Line(id), public, line);
        Ok(())
    }

    /// Marks the action as one that the table has seen, so undoing it cannot be silent.
    pub(crate) fn mark_seen(&mut self, what: impl AsRef<str>) {
        self.take_back = Some(format!("The GM took back {}.", what.as_ref()));
    }
}
