//! Bringing games to the table, putting them away and deleting them.

use super::Campaign;
use crate::{
    base::{Code, EffectsDraft, Id, Refusal, Stored, Viewer},
    games::{SavedGame, vis_a_vis::PresetDesign},
};

impl Campaign {
    /// The contents of a Vis-a-Vis preset: the campaign's own, or else a built-in one.
    ///
    /// # Errors
    /// If no preset has this id.
    pub fn preset(&self, id: &Id) -> Result<PresetDesign, Refusal> {
        self.stores.presets.design(id)
    }

    /// A game that `actor` may move in. To a player, a game they cannot see does not exist.
    pub(crate) fn open_game(&self, actor: &Viewer, id: &Id) -> Result<&SavedGame, Refusal> {
        let game = self.games.get(id)?;
        if *actor != Viewer::Gm && !game.is_public() {
            return Err(id.unknown(SavedGame::NOUN));
        }
        if game.put_away {
            return Code::WrongStep.refuse("That game is put away. Bring it back to play on.");
        }
        Ok(game)
    }

    /// Brings a game to the table, and to the display unless it is still being set up.
    pub(crate) fn resume_game(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
    ) -> Result<(), Refusal> {
        let game = self.games.edit(id)?;
        game.put_away = false;
        effects.set_undo_label(format!("bring back {}", game.state.kind()));
        if game.is_public() {
            self.follow(id);
        }
        Ok(())
    }

    /// Gives the display to a game.
    pub(crate) fn follow(&mut self, id: &Id) {
        (self.playing, self.showing) = (Some(id.clone()), Default::default());
    }

    pub(crate) fn put_away_game(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
    ) -> Result<(), Refusal> {
        let game = self.games.edit(id)?;
        if game.is_public() {
            game.state.write_up(effects);
            effects.place_in(id);
        }
        game.put_away = true;
        effects.set_undo_label(format!("put away {}", game.state.kind()));
        self.playing.take_if(|playing| playing == id);
        Ok(())
    }

    pub(crate) fn remove_game(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
    ) -> Result<(), Refusal> {
        let game = self.games.remove(id)?;
        if game.state.holds_secrets() || self.tied_notes(id).next().is_some() {
            return Code::AgainstRules.refuse(
                "That game still holds SECRETs. Open it and abandon it, which destroys them; then delete it.",
            );
        }
        self.stores.forget_game(id);
        effects.set_undo_label(format!("delete {}", game.state.kind()));
        self.playing.take_if(|playing| playing == id);
        Ok(())
    }

    /// Whether it has this game, with secrets that are yet to be destroyed.
    pub fn holds_secrets_of(&self, game: &Id) -> bool {
        self.games.get(game).is_ok_and(|game| game.state.holds_secrets())
            || self.tied_notes(game).next().is_some()
    }
}
