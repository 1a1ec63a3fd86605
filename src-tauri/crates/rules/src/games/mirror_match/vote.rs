//! The two votes on each character. They are spoken aloud, so nothing here is secret.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Act, MirrorMatch, character::Character};
use crate::{
    base::{Code, Fact, Id, Refusal, Viewer, text},
    games::common::MoveContext,
    players::Roster,
};

/// What a vote on a character asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Was the INSTITUTION impeded?
    Impeded,
    /// Is the character the same as their SECRET, or its opposite?
    Same,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub ballots: BTreeMap<Id, bool>,
    /// The ayes as one number: entered by the GM, or counted at the close.
    pub total: Option<usize>,
    /// How many could vote, fixed at the close.
    closed_with: Option<usize>,
}

impl Tally {
    pub fn is_closed(&self) -> bool {
        self.closed_with.is_some()
    }

    pub fn result(&self) -> Option<usize> {
        self.closed_with.and(self.total)
    }
}

impl MirrorMatch {
    /// The voters, in speaking order. In the vote on a SECRET, its holder speaks first.
    pub(super) fn voters<'a>(
        &'a self,
        on: &'a Character,
        question: Question,
    ) -> impl Iterator<Item = &'a Character> {
        let holder = on.holder.as_ref().filter(|_| question == Question::Same);
        self.round_from(holder.unwrap_or(&on.player)).filter(|c| c.player != on.player)
    }

    pub(super) fn yet_to_vote<'a>(
        &'a self,
        on: &'a Character,
        question: Question,
    ) -> Vec<&'a Character> {
        let Some(tally) = on.tally(question).filter(|tally| tally.total.is_none()) else {
            return Vec::new();
        };
        let silent = |c: &&Character| !tally.ballots.contains_key(&c.player);
        self.voters(on, question).filter(silent).collect()
    }

    /// Whether it is this player's turn to vote. Nobody waits for a player who was `skipped`.
    pub(super) fn may_speak(&self, voter: &Id, skipped: &[Id]) -> bool {
        let Some((on, question)) = self.active().zip(self.phase().question()) else {
            return false;
        };
        let mut silent = self.yet_to_vote(on, question).into_iter().map(|c| &c.player);
        silent.find(|id| *id == voter || !skipped.contains(id)) == Some(voter)
    }

    /// The ayes so far, and how many may vote.
    pub(super) fn count(&self, on: &Character, question: Question) -> Option<(usize, usize)> {
        let tally = on.tally(question)?;
        let voters = || self.voters(on, question);
        let aye = |c: &&Character| tally.ballots.get(&c.player) == Some(&true);
        let of = tally.closed_with.unwrap_or_else(|| voters().count());
        let ayes = tally.total.unwrap_or_else(|| voters().filter(aye).count());
        Some((ayes.min(of), of))
    }

    pub(super) fn open_vote(
        &mut self,
        context: &mut MoveContext,
        on: &Id,
        question: Question,
    ) -> Result<(), Refusal> {
        let tally = self.character_mut(on)?.tally_mut(question);
        if tally.is_none() && question == Question::Same {
            context.mark_seen(format!("the reading of {}'s SECRET", context.name(on)));
        }
        tally.get_or_insert_default();
        Ok(())
    }

    pub(super) fn vote(
        &mut self,
        context: &mut MoveContext,
        voter: &Id,
        aye: bool,
    ) -> Result<(), Refusal> {
        context.must_act_for(voter)?;
        let name = context.name(&self.character(voter)?.player);
        let (on, question) = self
            .active()
            .zip(self.phase().question())
            .ok_or_else(|| self.not_now(context.roster, "There is no vote"))?;
        if on.player == *voter {
            return Code::AgainstRules
                .refuse(format!("{name} does not vote on their own character."));
        }
        if self.voters(on, question).all(|c| c.player != *voter) {
            return Code::AgainstRules
                .refuse(format!("{name} is not here, so their vote is skipped."));
        }
        if *context.actor != Viewer::Gm && !self.may_speak(voter, context.skipped) {
            return Code::OutOfTurn
                .refuse("It is not your turn to vote. The GM can correct a vote.");
        }
        let on = on.player.clone();
        let tally = self.character_mut(&on)?.tally_mut(question).get_or_insert_default();
        tally.ballots.insert(voter.clone(), aye);
        tally.total = None;
        context.set_undo_label(format!("{name}'s vote"));
        Ok(())
    }

    /// Enters a vote as a total, or corrects a closed one until the interlude has been rolled.
    pub(super) fn count_votes(
        &mut self,
        context: &mut MoveContext,
        on: &Id,
        question: Question,
        ayes: usize,
    ) -> Result<(), Refusal> {
        self.secrets()?;
        let (character, name) = (self.character(on)?, context.name(on));
        let Some((_, of)) = self.count(character, question) else {
            return Code::WrongStep
                .refuse(format!("That vote on {name} has not been reached yet."));
        };
        if !character.scene(Act::Interlude).rolls.is_empty() {
            return Code::WrongStep.refuse(format!(
                "{name}'s interlude was rolled with these votes. Undo the roll to change them."
            ));
        }
        if ayes > of {
            return Code::AgainstRules.refuse(format!(
                "Only {} on {name}. Give a number from 0 to {of}.",
                text::count(of, "player votes", "players vote")
            ));
        }
        let tally = self.character_mut(on)?.tally_mut(question).get_or_insert_default();
        let corrected = tally.result().is_some_and(|was| was != ayes);
        tally.ballots.clear();
        tally.total = Some(ayes);
        context.set_undo_label(format!("count the votes on {name}"));
        if corrected {
            let kind = match question {
                Question::Impeded => "impeded_vote_corrected",
                Question::Same => "same_vote_corrected",
            };
            let fact = Fact::about(kind, on).with([ayes, of]);
            context.log_public(
                fact,
                format!("A correction: {}", announcement(&name, question, ayes, of)),
            );
        }
        Ok(())
    }

    pub(super) fn all_voted(
        &self,
        roster: &Roster,
        on: &Character,
        question: Question,
    ) -> Result<(), Refusal> {
        let silent = self.yet_to_vote(on, question);
        if silent.is_empty() {
            return Ok(());
        }
        let names = text::list(silent.iter().map(|c| roster.name(&c.player)));
        Code::WrongStep.refuse(format!("Still to vote: {names}."))
    }

    pub(super) fn close_vote(
        &mut self,
        context: &mut MoveContext,
        on: &Id,
        question: Question,
    ) -> Result<(), Refusal> {
        let (ayes, of) = self.count(self.character(on)?, question).unwrap_or_default();
        let tally = self.character_mut(on)?.tally_mut(question).get_or_insert_default();
        (tally.total, tally.closed_with) = (Some(ayes), Some(of));
        context.set_undo_label(format!("close the vote on {}", context.name(on)));
        let kind = match question {
            Question::Impeded => "impeded_vote_closed",
            Question::Same => "same_vote_closed",
        };
        let fact = Fact::about(kind, on).with([ayes, of]);
        context.log_public(fact, announcement(&context.name(on), question, ayes, of));
        Ok(())
    }
}

fn announcement(name: &str, question: Question, ayes: usize, of: usize) -> String {
    match question {
        Question::Impeded => format!("{ayes} of {of} say that {name} impeded their INSTITUTION."),
        Question::Same => {
            format!("{ayes} of {of} say that {name} is the same as their mirror-self.")
        }
    }
}
