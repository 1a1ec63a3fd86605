//! Destroying a game's secrets, with the prep that would give them away.

use crate::{
    base::{ItemRef, Purge},
    campaign::Campaign,
};

impl Campaign {
    /// Removes a game's secrets and the prep tied to them. On a backup from the middle of the game,
    /// this also ends the game.
    pub fn purge(&mut self, purge: &Purge) {
        if let Ok(game) = self.games.edit(&purge.game) {
            game.state.destroy_secrets();
        }
        let tied: Vec<ItemRef> = self.tied_notes(&purge.game).collect();
        for thing in purge.things.iter().chain(&tied) {
            match thing {
                ItemRef::Note(id) => self.notes.discard(id),
                ItemRef::Card(id) => self.cards.discard(id),
                _ => {}
            }
            self.scenes.forget(thing);
        }
        // It may hold words that were typed over.
        self.last_shown = Default::default();
        self.tidy_stage();
    }
}
