use serde::{Deserialize, Serialize};

use super::{ClockKind, ClockView, Visibility};
use crate::base::{Code, Colour, Fact, Id, Refusal, limits};

/// The face of a clock: its size and how much of it is filled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Dial {
    pub(super) segments: u8,
    pub(super) filled: u8,
}

#[derive(Deserialize)]
struct Unchecked {
    segments: i64,
    filled: i64,
}

impl TryFrom<Unchecked> for Dial {
    type Error = Refusal;

    fn try_from(read: Unchecked) -> Result<Self, Refusal> {
        Self::new(read.segments)?.filled_to(read.filled)
    }
}

impl Dial {
    pub fn new(segments: i64) -> Result<Self, Refusal> {
        match u8::try_from(segments) {
            Ok(segments @ 1..=limits::SEGMENTS) => Ok(Self { segments, filled: 0 }),
            _ => Code::Limit.refuse(format!(
                "A clock has 1 to {} segments. Choose a size in that range.",
                limits::SEGMENTS
            )),
        }
    }

    pub fn resized(self, segments: i64) -> Result<Self, Refusal> {
        Ok(Self::new(segments)?.ticked(self.filled.into()))
    }

    /// Moves the dial by some segments, stopping at empty and at full.
    pub fn ticked(self, by: i64) -> Self {
        let filled = i64::from(self.filled).saturating_add(by);
        let filled = filled.clamp(0, self.segments.into()) as u8;
        Self { filled, ..self }
    }

    pub fn filled_to(self, filled: i64) -> Result<Self, Refusal> {
        match u8::try_from(filled) {
            Ok(filled) if filled <= self.segments => Ok(Self { filled, ..self }),
            _ => Code::Invalid.refuse(format!(
                "This clock can have 0 to {} segments filled. Choose a number in that range.",
                self.segments
            )),
        }
    }

    pub fn segments(self) -> u8 {
        self.segments
    }

    /// How many segments are still empty.
    pub fn room(self) -> usize {
        self.segments.saturating_sub(self.filled).into()
    }

    pub fn is_full(self) -> bool {
        self.filled >= self.segments
    }

    /// The fact behind [`Dial::moved`].
    pub fn fact(self, was: Self, clock: &Id) -> Fact {
        Fact::about("clock_moved", clock).with([was.filled, self.filled, self.segments])
    }

    /// The journal's sentence for a clock that has moved here from `was`.
    pub fn moved(self, was: Self, name: &str) -> String {
        let Self { filled, segments } = self;
        if self.is_full() {
            format!("{name} is full.")
        } else if filled > was.filled {
            format!("{name} advances to {filled} of {segments}.")
        } else {
            format!("{name} winds back to {filled} of {segments}.")
        }
    }

    /// The view of a shown clock that has this dial.
    pub fn view(self, id: Id, name: String, colour: Colour) -> ClockView {
        ClockView {
            id,
            name,
            segments: self.segments,
            filled: Some(self.filled),
            colour,
            visibility: Visibility::Shown,
            kind: ClockKind::Progress,
            sides: None,
            race: None,
            owner: None,
            repeats: false,
            group: None,
            note: None,
            links: None,
            rule: None,
        }
    }
}
