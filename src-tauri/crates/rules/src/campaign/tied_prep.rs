//! The notes and cards that would give a game's secrets away, and so are destroyed with them.

use super::Campaign;
use crate::base::{Code, EffectsDraft, Id, ItemRef, Purge, Refusal, Stored};

impl Campaign {
    pub(crate) fn tie_note(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        game: Option<Id>,
    ) -> Result<(), Refusal> {
        if self.notes.get(id)?.shared {
            return Code::AgainstRules
                .refuse("The table can read this note. Make it private first.");
        }
        if self.notes.get(id)?.has_readers() {
            return Code::AgainstRules
                .refuse("A player has been sent this note. Take it back first.");
        }
        if self.notes.get(id)?.has_revealed_clues() {
            return Code::AgainstRules
                .refuse("The table has clues from this note. Hide them again first.");
        }
        effects.set_undo_label(if game.is_some() { "tie a note" } else { "untie a note" });
        if let Some(game) = &game {
            self.games.get(game)?.state.can_keep_secrets()?;
            // The journal line from when the note was shared has its title, and the journal is
            // never covered.
            effects.strikes = Some(ItemRef::Note(id.clone()));
            self.non_undoable.mark_for_purge(game, ItemRef::Note(id.clone()));
        }
        self.notes.edit(id)?.tied_to = game;
        Ok(())
    }

    /// Takes a card that has become a secret out of the deck and the journal, where it could be
    /// read and would outlive the secret's destruction.
    pub(crate) fn take_secret_card(&mut self, effects: &mut EffectsDraft, game: &Id, id: Id) {
        self.cards.discard(&id);
        let card = ItemRef::Card(id);
        self.scenes.forget(&card);
        self.non_undoable.mark_for_purge(game, card.clone());
        effects.strikes = Some(card);
    }

    pub(crate) fn tied_notes(&self, game: &Id) -> impl Iterator<Item = ItemRef> {
        let tied = self.notes.iter().filter(move |note| note.tied_to.as_ref() == Some(game));
        tied.map(|note| ItemRef::Note(note.id().clone()))
    }

    /// Lists all that was ever tied to a game, except what the GM has since untied or put back in
    /// the deck.
    pub(crate) fn plan_purge(&mut self, game: &Id) -> Purge {
        let mut things = self.non_undoable.to_purge.remove(game).unwrap_or_default();
        things.retain(|thing| match thing {
            ItemRef::Note(id) => self.notes.get(id).is_err(),
            ItemRef::Card(id) => self.cards.get(id).is_err(),
            _ => false,
        });
        things.extend(self.tied_notes(game));
        let game = game.clone();
        Purge { game, things }
    }
}
