//! What a player may do outside any game: roll in the tray, and tick what is theirs.

use super::Campaign;
use crate::{
    base::{Code, Id, Refusal, Viewer},
    dice::Roller,
};

impl Campaign {
    /// A hidden clock gets the same refusal as one that does not exist.
    pub(crate) fn may_tick(&self, actor: &Viewer, clock: &Id) -> Result<(), Refusal> {
        let Some(player) = actor.player() else { return actor.must_be_gm() };
        if !self.clocks.get(clock).is_ok_and(|clock| clock.may_be_ticked_by(player)) {
            return Code::Forbidden.refuse("You can tick only what is yours. Ask the GM.");
        }
        self.must_be_unpaused(actor)
    }

    /// A player rolls openly, as themselves, and with the app's dice. Typed faces would look like
    /// the app's own.
    pub(crate) fn may_roll(
        &self,
        actor: &Viewer,
        saved: Option<&Id>,
        roller: &Roller,
    ) -> Result<(), Refusal> {
        let Some(player) = actor.player() else { return actor.must_be_gm() };
        let is_own = roller.player.as_ref().is_some_and(|named| named.id == *player);
        if !is_own || roller.is_private || roller.real.is_some() {
            return Code::Forbidden
                .refuse("Only the GM can roll in secret, for someone else or with real dice.");
        }
        if saved.is_some_and(|id| !self.rolls.shared.contains(id)) {
            return Code::Forbidden.refuse("The GM has not shared that roll. Type its dice.");
        }
        self.must_be_unpaused(actor)
    }
}
