//! The public facts that give a move its meaning.

use std::fmt::Debug;

use super::{Act, MirrorMatch};

impl MirrorMatch {
    /// Who has given dice or read their card is left out, since players do those at the same time.
    pub(super) fn step_facts(&self) -> impl Debug {
        let active = self.active();
        let scene = self.staged().map(|(active, act)| {
            let rolls: Vec<[u8; 2]> = active.scene(act).rolls.iter().map(|r| r.highest).collect();
            let mirror = active.mirror_pool().filter(|_| act == Act::Interlude);
            (rolls, mirror, act.is_judged() && self.settings.own_institution)
        });
        let vote = active.zip(self.phase().question());
        let speaker =
            vote.and_then(|(on, question)| self.yet_to_vote(on, question).first().copied());
        let holders: Vec<_> =
            self.characters.iter().filter_map(|c| Some((&c.player, c.holder.as_ref()?))).collect();
        (self.phase(), active.map(|c| &c.player), scene, speaker.map(|c| &c.player), holders)
    }
}
