//! What a game is handed when someone moves, and when someone looks. It never gets the campaign.

use crate::{
    base::{Chance, Code, Collection, EffectsDraft, Fact, Id, Refusal, Revision, Viewer},
    players::Roster,
    prep::Card,
};

/// Who is moving, and the few parts of the campaign that a move may use.
pub(crate) struct MoveContext<'a> {
    pub actor: &'a Viewer,
    pub roster: &'a Roster,
    pub deck: &'a Collection<Card>,
    pub chance: &'a mut dyn Chance,
    pub effects: &'a mut EffectsDraft,
    /// The engine carries these out once the move is accepted.
    pub secret_changes: Vec<SecretChange>,
    /// Set by a move that begins a new step even if [`Game::step`](super::Game::step) stays the same.
    pub begins_step: bool,
    /// Set by a move after which a passed laptop goes back to the GM.
    pub returns_laptop: bool,
    /// The players whom the laptop has skipped on its way round.
    pub skipped: &'a [Id],
    /// What the action does to the journal's earlier lines.
    pub revisions: Vec<Revision>,
}

/// Something that a move did to its game's secrets, and that reaches beyond the game.
pub(crate) enum SecretChange {
    /// This card of the deck has become a secret, so it must leave the deck and the journal.
    TookCard(Id),
    /// The secrets are destroyed, so the prep tied to them must be purged too.
    Destroyed,
}

/// Who is looking, and the players whom the view may name.
#[derive(Clone, Copy)]
pub(crate) struct ViewContext<'a> {
    pub viewer: &'a Viewer,
    pub roster: &'a Roster,
    /// The players whom the laptop has skipped on its way round.
    pub skipped: &'a [Id],
}

impl MoveContext<'_> {
    pub fn name(&self, player: &Id) -> String {
        self.roster.name(player)
    }

    pub fn set_undo_label(&mut self, label: impl Into<String>) {
        self.effects.set_undo_label(label);
    }

    pub fn log_public(&mut self, fact: Fact, text: impl Into<String>) {
        self.effects.log_public(fact, text);
    }

    pub fn mark_seen(&mut self, what: impl AsRef<str>) {
        self.effects.mark_seen(what);
    }

    /// Whether this is a real result that a player has typed in. The table is told, since neither
    /// the app nor the GM can vouch for it.
    pub fn is_players_own<T>(&self, real: Option<T>) -> bool {
        real.is_some() && *self.actor != Viewer::Gm
    }

    /// Refuses everyone but this player, and the GM on their behalf.
    pub fn must_act_for(&self, player: &Id) -> Result<(), Refusal> {
        if self.actor.acts_for(player) {
            return Ok(());
        }
        let name = self.name(player);
        Code::OutOfTurn.refuse(format!("That move is {name}'s to make. Wait for your turn."))
    }
}
