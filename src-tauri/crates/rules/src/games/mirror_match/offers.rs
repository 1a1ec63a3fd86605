//! The moves that a view puts forward.

use super::{
    MirrorMatchMove as Move, Phase, Presence, Question, character::Character, view::Offer,
    view_builder::ViewBuilder,
};
use crate::{
    base::{Id, Viewer, text},
    games::common::{Game, Next},
};

impl ViewBuilder<'_> {
    pub(super) fn is_gm(&self) -> bool {
        *self.viewer == Viewer::Gm
    }

    pub(super) fn next(&self) -> Option<Offer> {
        let Self { game, roster, .. } = self;
        if let Ok((_, _, roller)) = game.roller(roster) {
            let roll = Next::new(self.roll_label(), Move::Roll);
            let roll = roll.blocked_by(game.may_shake(roster, self.cup, self.is_gm()));
            let shakes = self.viewer.acts_for(roller) && !game.settings.real_cup;
            return (self.is_gm() || shakes).then_some(roll);
        }
        if !self.is_gm() {
            let me = self.awaited_viewer().filter(|_| game.phase() == Phase::Deal)?;
            return Some(Next::new("I have read it", Move::ReadCard { player: me.clone() }));
        }
        Some(match (game.phase(), game.active()) {
            (Phase::Over, _) => return None,
            (Phase::SettingUp, _) => {
                Next::new("Begin", Move::Begin).blocked_by(game.may_begin(roster))
            }
            (Phase::Burning, _) => match game.unfinished().next() {
                Some(away) => {
                    let (player, presence) = (away.player.clone(), Presence::Present);
                    Next::new(
                        format!("{} is back", roster.name(&player)),
                        Move::Mark { player, presence },
                    )
                }
                None => Next::new("Destroy the SECRETs", Move::DestroySecrets),
            },
            (Phase::Deal, _) if game.all_dealt().is_err() => {
                Next::new("Deal at random", Move::Deal { holdings: None })
            }
            (Phase::FirstScenes | Phase::SecondScenes, Some(active)) if !game.in_scene() => {
                let (player, title, goal) = (active.player.clone(), None, None);
                Next::new("Frame the scene", Move::Frame { player, title, goal })
            }
            _ => Next::new(game.finish_label(), Move::Finish).blocked_by(game.may_finish(roster)),
        })
    }

    fn roll_label(&self) -> String {
        let missing = self.game.waiting_for(self.cup);
        match self.cup.map(|cup| cup.givers().count()) {
            _ if missing.is_empty() || !self.is_gm() => "Roll the cup".into(),
            None => "Roll the cup".into(),
            Some(1) => "Roll one judge's dice, which is not anonymous".into(),
            Some(_) => {
                let names = text::list(missing.iter().map(|id| self.roster.name(id)));
                format!("Roll without {names}")
            }
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let Self { game, roster, .. } = self;
        let mut offers = Vec::new();
        if !self.is_gm() || game.phase() == Phase::Over {
            return offers;
        }
        if self.cup.is_some() {
            offers.push(Next::new("Empty the cup", Move::EmptyCup));
        }
        if game.phase() == Phase::Deal && game.all_dealt().is_ok() {
            offers.push(Next::new("Deal again", Move::Deal { holdings: None }));
        }
        for outsider in roster.views().into_iter().filter(|player| !game.needs(&player.id)) {
            let allowed = game.may_join(roster, &outsider.id);
            let join =
                Next::new(format!("{} joins", outsider.label), Move::Join { player: outsider.id });
            offers.push(join.blocked_by(allowed));
        }
        offers.push(Next::new("Abandon the game", Move::Abandon));
        offers
    }

    pub(super) fn skips(&self) -> Vec<Offer> {
        let Self { game, roster, .. } = self;
        let Some(active) = game.active().filter(|_| self.is_gm()) else {
            return Vec::new();
        };
        let player = active.player.clone();
        let scene = game.may_skip(roster, &player).ok().map(|act| {
            Next::new(format!("Skip {}'s {act}", roster.name(&player)), Move::SkipScene { player })
        });
        let rest =
            game.judged_act(roster).ok().map(|_| Next::new("Skip to the votes", Move::SkipToVotes));
        scene.into_iter().chain(rest).collect()
    }

    pub(super) fn go_next(&self, character: &Character) -> Option<Offer> {
        let player = character.player.clone();
        let other = self.game.active()?.player != player;
        let free = self.game.may_turn_to(self.roster, &player).is_ok();
        (self.is_gm() && other && free).then(|| Next::new("Go next", Move::TurnTo { player }))
    }

    pub(super) fn presence_changes(&self, character: &Character) -> Vec<Offer> {
        let changes: &[_] = match character.presence {
            _ if !self.is_gm() || self.game.phase() == Phase::Over => &[],
            Presence::Present => &[("Away", Presence::Absent), ("Leaves", Presence::Left)],
            Presence::Absent => &[("Back", Presence::Present), ("Leaves", Presence::Left)],
            Presence::Left => &[],
        };
        let offer = |&(label, presence): &(&str, Presence)| {
            let player = character.player.clone();
            let allowed = self.game.may_mark(self.roster, &player, presence);
            Next::new(label, Move::Mark { player, presence }).blocked_by(allowed)
        };
        changes.iter().map(offer).collect()
    }

    pub(super) fn choices(&self, question: Question, voter: &Id) -> Vec<Offer> {
        let theirs = self.viewer.acts_for(voter) && self.game.may_speak(voter, self.skipped);
        if !self.is_gm() && !theirs {
            return Vec::new();
        }
        let labels = match question {
            Question::Impeded => ["Impeded", "Not impeded"],
            Question::Same => ["Same", "Opposite"],
        };
        let choice = |(label, aye)| {
            let voter = voter.clone();
            Next::new(label, Move::Vote { voter, aye })
        };
        labels.into_iter().zip([true, false]).map(choice).collect()
    }
}
