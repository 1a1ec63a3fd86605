//! What the campaign as a whole must say about a player.

use super::Campaign;
use crate::{
    base::{Code, EffectsDraft, Id, Refusal, Viewer},
    games::Status,
    players::PlayerView,
};

impl Viewer {
    /// Refuses a player who is not at the table.
    pub fn must_exist(&self, campaign: &Campaign) -> Result<(), Refusal> {
        match self {
            Self::Player(id) => campaign.players.seated(id).map(drop),
            Self::Gm | Self::Table => Ok(()),
        }
    }
}

impl Campaign {
    /// Everyone who is at the table.
    pub fn players(&self) -> Vec<PlayerView> {
        self.players.views()
    }

    pub(crate) fn remove_player(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
    ) -> Result<(), Refusal> {
        let name = self.players.seated(id)?.label;
        let games = || self.games.iter().map(|game| &game.state);
        if let Some(game) = games().find(|game| game.status() != Status::Finished && game.needs(id))
        {
            return Code::AgainstRules.refuse(format!(
                "{name} still has a seat in {} ({}). Finish or delete that game first.",
                game.kind(),
                game.title(&self.players),
            ));
        }
        let still_named =
            games().any(|game| game.names(id)) || self.stores.all().any(|store| store.names(id));
        self.clocks.disown(id);
        self.notes.unsend_all(id);
        self.players.delete(effects, id, still_named)
    }

    /// Refuses a player's move during a pause. The GM may still move, to mend whatever the pause
    /// was about.
    pub(crate) fn must_be_unpaused(&self, actor: &Viewer) -> Result<(), Refusal> {
        if self.non_undoable.paused && *actor != Viewer::Gm {
            return Code::WrongStep.refuse("The table is paused. Wait for the GM to resume.");
        }
        Ok(())
    }
}
