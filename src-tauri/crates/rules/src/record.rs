use serde::{Deserialize, Serialize};

use crate::{Id, Purge};

/// Who may read a journal line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Gm,
    Table,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub audience: Audience,
    pub text: String,
    /// The clock that the line speaks of, so that hiding the clock can hide the line.
    pub clock: Option<Id>,
}

impl Line {
    pub fn public(text: impl Into<String>) -> Self {
        Self {
            audience: Audience::Table,
            text: text.into(),
            clock: None,
        }
    }
}

/// What an action leaves in the journal and the undo history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Follows "Undo: ". Only the GM reads it.
    pub label: String,
    pub lines: Vec<Line>,
    /// A clock whose earlier lines the table may no longer read.
    pub veils: Option<Id>,
    /// For a roll, a flip or a reveal: the public line that undoing it leaves.
    pub take_back: Option<String>,
    /// Secrets that must leave no trace. Such an action ends the undo history, and is not in it.
    #[serde(skip)]
    pub destroys: Option<Purge>,
}

impl Record {
    /// Whether the action leaves the journal alone.
    pub fn is_silent(&self) -> bool {
        self.lines.is_empty() && self.veils.is_none() && self.take_back.is_none()
    }

    pub(crate) fn named(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.lines.push(Line::public(text));
    }

    /// Marks the action as one that the table has seen, so undoing it cannot be silent.
    pub(crate) fn witnessed(&mut self, what: impl AsRef<str>) {
        self.take_back = Some(format!("The GM took back {}.", what.as_ref()));
    }
}
