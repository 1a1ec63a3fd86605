//! The pause card, and the table's lines and veils.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Campaign, Code, Id, Record, Refusal, Viewer, limits, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoundaryKind {
    /// It is not in the story at all.
    Line,
    /// It may happen, but off stage.
    Veil,
}

/// Everyone may read it. Who asked for it is not kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boundary {
    pub id: Id,
    pub kind: BoundaryKind,
    pub text: String,
}

impl Campaign {
    pub(crate) fn add_boundary(
        &mut self,
        record: &mut Record,
        new: Boundary,
    ) -> Result<(), Refusal> {
        let all = &mut self.header.boundaries;
        text::room_for("lines and veils", all.len(), limits::LIST)?;
        new.id.claim("line or veil", all.iter().any(|old| old.id == new.id))?;
        record.named(format!("add a {}", new.kind.noun()));
        let text = text::name("A line or veil", &new.text)?;
        all.push(Boundary { text, ..new });
        Ok(())
    }

    pub(crate) fn remove_boundary(&mut self, record: &mut Record, id: &Id) -> Result<(), Refusal> {
        let all = &mut self.header.boundaries;
        let place = all.iter().position(|boundary| boundary.id == *id);
        let gone = all.remove(place.ok_or_else(|| id.unknown("line or veil"))?);
        record.named(format!("remove a {}", gone.kind.noun()));
        Ok(())
    }

    /// The GM may still move, to mend whatever the pause was about.
    pub(crate) fn must_be_unpaused(&self, actor: &Viewer) -> Result<(), Refusal> {
        if self.room.paused && *actor != Viewer::Gm {
            return Code::WrongStep.refuse("The table is paused. Wait for the GM to resume.");
        }
        Ok(())
    }
}

impl BoundaryKind {
    fn noun(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Veil => "veil",
        }
    }
}
