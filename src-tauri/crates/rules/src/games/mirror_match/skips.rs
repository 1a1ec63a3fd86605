//! Leaving scenes unplayed, for an evening that runs late. The author's game has no such rule.

use super::{Act, MirrorMatch, Progress};
use crate::{
    base::{Code, Fact, Id, Refusal},
    games::common::MoveContext,
    players::Roster,
};

impl MirrorMatch {
    /// The round of scenes that is being played.
    pub(super) fn judged_act(&self, roster: &Roster) -> Result<Act, Refusal> {
        let act = self.phase().act().filter(|act| act.is_judged());
        act.ok_or_else(|| self.not_now(roster, "No scene can be skipped"))
    }

    pub(super) fn may_skip(&self, roster: &Roster, player: &Id) -> Result<Act, Refusal> {
        let act = self.judged_act(roster)?;
        let scene = self.character(player)?.scene(act);
        if scene.is_over() || scene.is_decided() {
            let name = roster.name(player);
            return Code::WrongStep.refuse(format!("{name}'s {act} is settled already."));
        }
        Ok(act)
    }

    pub(super) fn skip_scene(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
    ) -> Result<(), Refusal> {
        let (act, name) = (self.may_skip(context.roster, player)?, context.name(player));
        self.character_mut(player)?.scene_mut(act).progress = Progress::Skipped;
        context.set_undo_label(format!("skip {name}'s {act}"));
        let fact = Fact::about("act_skipped", player).with([act.number()]);
        context.log_public(fact, format!("{name}'s {act} is skipped."));
        Ok(())
    }

    /// A player who is away keeps their scenes for when they are back.
    pub(super) fn skip_to_votes(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        self.judged_act(context.roster)?;
        for character in self.characters.iter_mut().filter(|c| c.is_present() && c.dreamt) {
            for act in [Act::First, Act::Second] {
                let scene = character.scene_mut(act);
                scene.progress =
                    if scene.is_decided() { Progress::Played } else { Progress::Skipped };
            }
        }
        context.set_undo_label("skip to the votes");
        context.log_public(Fact::new("scenes_skipped"), "The remaining scenes are skipped.");
        Ok(())
    }
}
