//! One side of a sheet: its traits and its track of marks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::Id;

/// This many marks become a new trait.
pub(super) const MARKS: u8 = 3;

/// One of the two columns of traits on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ColumnName {
    Experience,
    Trials,
}

impl ColumnName {
    pub(super) const BOTH: [Self; 2] = [Self::Experience, Self::Trials];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Experience => Self::Trials,
            Self::Trials => Self::Experience,
        }
    }

    pub(super) fn heading(self) -> &'static str {
        ["Experience", "Trials"][self as usize]
    }

    /// What one of its traits is called, and several.
    pub(super) fn nouns(self) -> [&'static str; 2] {
        [["Experience", "Experiences"], ["Trial", "Trials"]][self as usize]
    }

    pub(super) fn one(self) -> &'static str {
        ["an Experience", "a Trial"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Column {
    pub traits: Vec<Trait>,
    pub marks: u8,
    /// Traits earned and not yet named.
    pub owed: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Trait {
    pub id: Id,
    pub name: String,
    pub spent: Option<SceneOf>,
}

/// One scene of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SceneOf {
    pub game: Id,
    pub scene: u32,
}

impl Column {
    pub fn ready(&self) -> usize {
        self.traits.iter().filter(|t| t.spent.is_none()).count()
    }

    /// Whether one more mark earns a trait.
    pub fn next_mark_earns_trait(&self) -> bool {
        self.marks >= MARKS - 1
    }

    pub fn mark(&mut self) {
        if self.next_mark_earns_trait() {
            (self.marks, self.owed) = (0, self.owed.saturating_add(1));
        } else {
            self.marks += 1;
        }
    }
}
