//! What the GM can put on the display.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CardView, NoteText};
use crate::base::Id;

/// What the GM has chosen for the display.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Showing {
    /// The game in play; or with none, the public cards and clocks.
    #[default]
    Follow,
    Clocks,
    Group {
        name: String,
    },
    Clock {
        id: Id,
    },
    Title {
        text: String,
    },
    /// The table's lines and veils.
    Boundaries,
    Scene {
        id: Id,
    },
    Note {
        id: Id,
    },
    Card {
        id: Id,
    },
    /// A page, counted from 0, of the lesson that teaches one kind of game.
    Lesson {
        game: String,
        page: u8,
    },
    /// Every clue that has been revealed.
    Clues,
}

/// What takes the place of the game on the display.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, JsonSchema)]
pub struct StageView {
    pub title: String,
    pub notes: Vec<NoteText>,
    pub cards: Vec<CardView>,
    /// When not null, these clocks fill the display, and the others are left off it.
    pub clocks: Option<Vec<Id>>,
    /// The counters and tracks that go with `clocks`, when that is not null.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Id>>", optional)]
    pub trackers: Vec<Id>,
    /// Whether the table's lines and veils fill it.
    pub boundaries: bool,
    /// The lesson that fills it.
    pub lesson: Option<LessonView>,
    /// Whether the revealed clues fill it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub clues: bool,
}

/// A page of a game's lesson. The pages themselves are the UI's.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct LessonView {
    pub game: String,
    pub page: u8,
}
