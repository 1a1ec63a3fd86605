//! Destroying a game's secrets, with the prep that would give them away.

use crate::{
    base::{ItemRef, Purge},
    campaign::Campaign,
};

impl Campaign {
    /// Carries out a purge, here or in an earlier copy of the campaign, where it ends the game too.
    pub fn purge(&mut self, purge: &Purge) {
        if let Ok(game) = self.games.edit(&purge.game) {
            game.state.destroy_secrets();
        }
        let tied: Vec<ItemRef> = self.tied_notes(&purge.game).collect();
        for thing in purge.things.iter().chain(&tied) {
            match thing {
                ItemRef::Note(id) => self.notes.discard(id),
                ItemRef::Card(id) => self.cards.discard(id),
                ItemRef::Clock(_) | ItemRef::Line(_) => {}
            }
            self.scenes.forget(thing);
        }
        self.tidy_stage();
    }
}
