//! Clues that the GM has revealed. Each is a copy of its line, so no later edit reaches the table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Controls, Note};
use crate::base::{
    Code, Collection, EffectsDraft, Fact, Id, ItemRef, Refusal, Revision, Stored, limits, text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clue {
    pub id: Id,
    pub text: String,
    /// Its place among the revealed clues of all notes.
    order: u32,
}

/// A revealed clue. It does not say which note it came from.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct ClueView {
    pub id: Id,
    pub text: String,
}

impl Clue {
    pub fn view(&self) -> ClueView {
        ClueView { id: self.id.clone(), text: self.text.clone() }
    }
}

impl Note {
    pub(crate) fn has_revealed_clues(&self) -> bool {
        !self.revealed.is_empty()
    }

    /// What takes its clues out of the table's journal.
    pub(crate) fn clue_withdrawals(&self) -> Vec<Revision> {
        let clues = self.revealed.iter().map(|clue| ItemRef::Clue(clue.id.clone()));
        clues.map(Revision::Withdraw).collect()
    }
}

impl Collection<Note> {
    fn revealed(&self) -> impl Iterator<Item = &Clue> {
        self.iter().flat_map(|note| &note.revealed)
    }

    /// Oldest first.
    pub fn clues(&self) -> Vec<ClueView> {
        let mut clues: Vec<&Clue> = self.revealed().collect();
        clues.sort_by_key(|clue| clue.order);
        clues.into_iter().map(Clue::view).collect()
    }

    pub fn clue(&self, id: &Id) -> Option<&str> {
        self.revealed().find(|clue| clue.id == *id).map(|clue| clue.text.as_str())
    }

    /// Revealing a clue again does nothing.
    pub fn reveal_clue(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        note: &Id,
        line: &str,
    ) -> Result<(), Refusal> {
        let source = self.get(note)?;
        source.must_be_untied()?;
        if source.revealed.iter().any(|clue| clue.text == line) {
            return Ok(());
        }
        Controls::of(source.body()).must_have_clue(line)?;
        id.claim("clue", self.clue(&id).is_some())?;
        text::check_limit("revealed clues", self.revealed().count(), limits::CLUES)?;
        let text = text::prose("A clue", line)?;
        effects.set_undo_label("reveal a clue");
        effects.mark_seen("the reveal of a clue");
        let (fact, says) = (Fact::about("clue_revealed", &id), text::sentence(&text));
        effects.log_about(ItemRef::Clue(id.clone()), true, fact, format!("A clue: {says}"));
        let order = self.revealed().map(|clue| clue.order.saturating_add(1)).max();
        self.edit(note)?.revealed.push(Clue { id, text, order: order.unwrap_or_default() });
        Ok(())
    }

    pub fn hide_clue(&mut self, effects: &mut EffectsDraft, id: &Id) -> Result<(), Refusal> {
        let has_it = |note: &&Note| note.revealed.iter().any(|clue| clue.id == *id);
        let note = self.iter().find(has_it).ok_or_else(|| id.unknown("clue"))?.id().clone();
        self.edit(&note)?.revealed.retain(|clue| clue.id != *id);
        effects.set_undo_label("hide a clue");
        effects.veils = Some(ItemRef::Clue(id.clone()));
        Ok(())
    }
}

impl Note {
    /// A clue, clock or roll would carry a tied note's words past their destruction.
    pub(crate) fn must_be_untied(&self) -> Result<(), Refusal> {
        if self.tied_to.is_some() {
            return Code::AgainstRules
                .refuse("Nothing can leave a note that is tied to the SECRETs. Untie it first.");
        }
        Ok(())
    }
}
