//! What happened, in a form that can be counted or put into other words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Id;

/// What a journal line records. It tells no more than the line's sentence does.
/// `docs/protocol.md` lists each kind, with its subject and numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Fact {
    pub kind: String,
    /// The id of the clock, player or other thing that it happened to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub subject: Option<Id>,
    /// The game that it happened in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub game: Option<Id>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<i64>>", optional)]
    pub numbers: Vec<i64>,
}

impl Fact {
    pub(crate) fn new(kind: &'static str) -> Self {
        Self { kind: kind.into(), subject: None, game: None, numbers: Vec::new() }
    }

    pub(crate) fn about(kind: &'static str, subject: &Id) -> Self {
        Self { subject: Some(subject.clone()), ..Self::new(kind) }
    }

    /// The fact beside the record of a take-back.
    pub fn take_back() -> Self {
        Self::new("taken_back")
    }

    pub(crate) fn with(mut self, numbers: impl IntoIterator<Item: TryInto<i64>>) -> Self {
        self.numbers.extend(numbers.into_iter().map(|n| n.try_into().unwrap_or(i64::MAX)));
        self
    }
}
