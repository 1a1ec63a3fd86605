//! The table's lines and veils.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{Chance, EffectsDraft, Id, Refusal, limits, text};

/// How firmly a subject is kept out of play.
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

/// The table's lines and veils, in the order that they were added.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Boundaries(pub Vec<Boundary>);

impl Boundaries {
    pub fn add(&mut self, effects: &mut EffectsDraft, new: Boundary) -> Result<(), Refusal> {
        let all = &mut self.0;
        text::check_limit("lines and veils", all.len(), limits::LIST)?;
        new.id.claim("line or veil", all.iter().any(|old| old.id == new.id))?;
        effects.set_undo_label(format!("add a {}", new.kind.noun()));
        let text = text::name("A line or veil", &new.text)?;
        all.push(Boundary { text, ..new });
        Ok(())
    }

    /// Adds another campaign's, except those that are here in the same words.
    pub fn merge(&mut self, theirs: Vec<Boundary>, chance: &mut dyn Chance) {
        for mut new in theirs {
            if self
                .0
                .iter()
                .any(|old| old.kind == new.kind && text::same_name(&old.text, &new.text))
            {
                continue;
            }
            if self.0.iter().any(|old| old.id == new.id) {
                new.id = Id::random(chance);
            }
            self.0.push(new);
        }
    }

    pub fn remove(&mut self, effects: &mut EffectsDraft, id: &Id) -> Result<(), Refusal> {
        let all = &mut self.0;
        let place = all.iter().position(|boundary| boundary.id == *id);
        let gone = all.remove(place.ok_or_else(|| id.unknown("line or veil"))?);
        effects.set_undo_label(format!("remove a {}", gone.kind.noun()));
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
