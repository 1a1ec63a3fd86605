//! Gathering an action's effects while it is carried out.

use std::ops::{Deref, DerefMut};

use super::{Audience, Effects, Fact, Id, ItemRef, Line, Refusal, text};

/// The [`Effects`] so far, with the fact behind each of their lines.
#[derive(Default)]
pub(crate) struct EffectsDraft {
    effects: Effects,
    facts: Vec<Option<Fact>>,
}

impl Deref for EffectsDraft {
    type Target = Effects;

    fn deref(&self) -> &Effects {
        &self.effects
    }
}

impl DerefMut for EffectsDraft {
    fn deref_mut(&mut self) -> &mut Effects {
        &mut self.effects
    }
}

impl EffectsDraft {
    pub fn finish(self) -> (Effects, Vec<Option<Fact>>) {
        (self.effects, self.facts)
    }

    pub fn set_undo_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    /// Only an imported line may have no fact.
    pub fn log(&mut self, fact: Option<Fact>, line: Line) {
        self.facts.push(fact);
        self.lines.push(line);
    }

    pub fn log_public(&mut self, fact: Fact, text: impl Into<String>) {
        self.log(Some(fact), Line::public(text));
    }

    pub fn log_about(&mut self, thing: ItemRef, public: bool, fact: Fact, text: String) {
        let (audience, about) = (Audience::of(public), Some(thing));
        self.log(Some(fact), Line { audience, about, ..Line::public(text) });
    }

    /// Records that all the lines so far happened in this game.
    pub fn place_in(&mut self, game: &Id) {
        self.facts.iter_mut().flatten().for_each(|fact| fact.game = Some(game.clone()));
    }

    pub fn add_own_line(&mut self, id: Id, typed: &str, public: bool) -> Result<(), Refusal> {
        // The rules never see the journal, so `OpenCampaign` checks whether the id is taken.
        id.claim("line", false)?;
        let line = text::journal_line(typed)?;
        self.set_undo_label("write in the journal");
        self.log_about(ItemRef::Line(id), public, Fact::new("gm_wrote"), line);
        Ok(())
    }

    /// Records that the table saw this action, so that undoing it leaves a public journal line.
    pub fn mark_seen(&mut self, what: impl AsRef<str>) {
        self.take_back = Some(format!("The GM took back {}.", what.as_ref()));
    }
}
