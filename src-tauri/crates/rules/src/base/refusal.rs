use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// Why a request was refused. Programs rely on these names: add to them, never change them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// The request could not be read.
    BadRequest,
    /// A value makes no sense for this action.
    Invalid,
    /// A size is past one of the limits.
    Limit,
    NotFound,
    IdUsed,
    /// This viewer may never do that.
    Forbidden,
    /// The move belongs to another player.
    OutOfTurn,
    /// The move belongs to another step of the game.
    WrongStep,
    /// The step is right, but the game's rules forbid the move.
    AgainstRules,
    /// Typed faces do not fit the dice being rolled.
    BadFaces,
    /// The GM's PIN was needed to take the laptop back, and not given.
    WrongPin,
    NothingToUndo,
    NothingToRedo,
    /// The change could not be written, so it was not made.
    NotSaved,
    /// A file could not be opened, made or moved.
    File,
    /// Phones could not be switched on.
    Network,
    /// The move was made for a step that its game has since left.
    Stale,
    /// The GM stopped it before it was done.
    Cancelled,
}

impl Code {
    /// A refusal with this code. The message says what is wrong and what to do.
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }

    /// The same as [`Code::because`], as an `Err`.
    pub fn refuse<T>(self, message: impl Into<String>) -> Result<T, Refusal> {
        Err(self.because(message))
    }
}

/// A request that changed nothing, with what is wrong and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

impl Refusal {
    /// Puts the place of the fault before the message: "Row 3: …".
    pub fn within(self, place: impl fmt::Display) -> Self {
        self.code.because(format!("{place}: {}", self.message))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
