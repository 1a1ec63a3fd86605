//! Builds one viewer's view of the game.

use super::{
    Act, BallotView, CharacterView, Cup, CupRollView, CupView, Cups, JudgeView, JudgingView,
    MirrorMatch, MirrorMatchMove, MirrorMatchView, MirrorView, Question, SceneView, TallyView,
    VoteView, character::Character,
};
use crate::{
    base::{Die, Id, Viewer, odds::CupOdds},
    games::common::{Next, ViewContext},
    players::Roster,
};

/// One viewer looking at one game.
pub(super) struct ViewBuilder<'a> {
    pub game: &'a MirrorMatch,
    pub viewer: &'a Viewer,
    pub roster: &'a Roster,
    pub cup: Option<&'a Cup>,
    pub skipped: &'a [Id],
}

pub(super) fn build(
    game: &MirrorMatch,
    id: &Id,
    cups: &Cups,
    ViewContext { viewer, roster, skipped }: ViewContext,
) -> MirrorMatchView {
    let builder = ViewBuilder { game, viewer, roster, skipped, cup: cups.filling.get(id) };
    let begun = cups.begun.get(id);
    MirrorMatchView {
        settings: game.settings,
        phase: game.phase(),
        active: game.active().map(|c| c.player.clone()),
        act: game.phase().act(),
        characters: game.characters.iter().map(|c| builder.character(c)).collect(),
        cup: game.conflict().map(|conflict| builder.cup(begun == Some(&conflict))),
        vote: builder.vote(),
        awaited: game.waiting_for(builder.cup),
        pass_to: game.pass_to(builder.cup),
        unfinished: game.unfinished().map(|c| roster.view(&c.player)).collect(),
        handovers: game.handovers(roster),
        skips: builder.skips(),
        details: game.details.clone(),
        next: builder.next(),
        offers: builder.offers(),
    }
}

impl ViewBuilder<'_> {
    fn character(&self, character: &Character) -> CharacterView {
        let Self { game, roster, .. } = self;
        let alike = |other: &&Character| {
            other.player != character.player && other.institution.resembles(&character.institution)
        };
        let tally = |question| {
            let (ayes, of) = game.count(character, question)?;
            let closed = character.tally(question)?.is_closed();
            Some(TallyView { ayes, of, closed })
        };
        CharacterView {
            player: roster.view(&character.player),
            name: character.name.clone(),
            ideas: game.ideas_for(self.viewer, &character.player),
            presence: character.presence,
            dream: character.dream.clone(),
            dreamt: character.dreamt,
            institution: character.institution.clone(),
            resembles: game.cast().filter(alike).map(|c| roster.name(&c.player)).collect(),
            holder: character.holder.as_ref().map(|id| roster.view(id)),
            secret: game.secret_for(self.viewer, character),
            scenes: Act::ALL.map(|act| self.scene(character, act)),
            impeded: tally(Question::Impeded),
            same: tally(Question::Same),
            mirror: character.mirror_pool().map(|(die, count)| MirrorView {
                played_by: game.voice(character).map(|id| roster.view(id)),
                die,
                count,
                against: Die::D10,
                odds: CupOdds::of(&vec![die; count], &[Die::D10]),
            }),
            turn: self.go_next(character),
            comings: self.presence_changes(character),
        }
    }

    fn scene(&self, character: &Character, act: Act) -> SceneView {
        let scene = character.scene(act);
        let veiled = self.game.settings.veiled_cup && act.is_judged();
        let rolls = scene.rolls.iter().map(|roll| CupRollView {
            highest: roll.highest,
            dice: if veiled { Default::default() } else { roll.dice.clone() },
            outcome: roll.outcome(),
            says: roll.says(act),
        });
        SceneView {
            act,
            progress: scene.progress,
            title: scene.title.clone(),
            goal: scene.goal.clone(),
            story: scene.story.clone(),
            prep: self.game.prep_for(self.viewer, &character.player, act),
            rolls: rolls.collect(),
        }
    }

    fn cup(&self, begun: bool) -> CupView {
        let game = self.game;
        let given = |id: &Id| self.cup.is_some_and(|cup| cup.has(id));
        // A judge who gave and then went away still has dice in the cup.
        let mut judges: Vec<&Id> = game.judges().map(|c| &c.player).collect();
        let gone = self.cup.into_iter().flat_map(Cup::givers);
        judges.extend(gone.filter(|id| game.judges().all(|c| c.player != **id)));
        let judging = |me: &Id| {
            let institution =
                if game.settings.own_institution { me } else { &game.active()?.player };
            Some(JudgingView {
                secret: game.held_by(me)?.player.clone(),
                institution: institution.clone(),
            })
        };
        let called = begun || game.staged().is_some_and(|(active, act)| active.scene(act).called);
        CupView {
            called,
            call: (self.is_gm() && !called)
                .then(|| Next::new("Call the conflict", MirrorMatchMove::CallConflict)),
            lone: judges.len() == 1,
            emptied: begun && self.cup.is_none_or(|cup| cup.is_refill),
            judging: self.awaited_viewer().and_then(judging),
            judges: judges
                .into_iter()
                .map(|id| JudgeView { player: self.roster.view(id), given: given(id) })
                .collect(),
        }
    }

    /// The viewer, if they are a player whom the game is waiting for.
    pub fn awaited_viewer(&self) -> Option<&Id> {
        match self.viewer {
            Viewer::Player(me) if self.game.waiting_for(self.cup).contains(me) => Some(me),
            _ => None,
        }
    }

    fn vote(&self) -> Option<VoteView> {
        let game = self.game;
        let (on, question) = game.active().zip(game.phase().question())?;
        let tally = on.tally(question)?;
        let speaker = game.yet_to_vote(on, question).first().map(|c| c.player.clone());
        let ballots = game.voters(on, question).map(|c| BallotView {
            voter: self.roster.view(&c.player),
            aye: tally.ballots.get(&c.player).copied(),
            choices: self.choices(question, &c.player),
        });
        Some(VoteView { question, ballots: ballots.collect(), speaker, total: tally.total })
    }
}
