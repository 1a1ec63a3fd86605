use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Chance;

/// The face that a coin shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Coin {
    Heads,
    Tails,
}

impl Coin {
    /// 1 for heads and 2 for tails.
    pub(crate) fn number(self) -> i64 {
        self as i64 + 1
    }

    /// Flips a fair coin.
    pub fn flip(chance: &mut dyn Chance) -> Self {
        match chance.below(2) {
            0 => Self::Heads,
            _ => Self::Tails,
        }
    }
}

impl fmt::Display for Coin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Heads => "heads",
            Self::Tails => "tails",
        })
    }
}
