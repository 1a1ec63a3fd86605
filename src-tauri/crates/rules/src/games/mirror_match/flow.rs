//! The order of play: which phase is due, and whose turn it is in it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Act, Cup, MirrorMatch, Progress, Question, character::Character};
use crate::{
    base::{Code, Fact, Id, Refusal},
    games::common::MoveContext,
    players::Roster,
};

/// The phases of MirrorMatch, in the order that they are played.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MirrorMatchPhase")]
pub enum Phase {
    SettingUp,
    Dreams,
    Deal,
    FirstScenes,
    SecondScenes,
    ImpededVotes,
    SameVotes,
    Interludes,
    Endings,
    /// Every story has ended, and the SECRETs are still to be destroyed.
    Burning,
    Over,
}

impl Phase {
    const PLAYED: [Self; 8] = [
        Self::Dreams,
        Self::Deal,
        Self::FirstScenes,
        Self::SecondScenes,
        Self::ImpededVotes,
        Self::SameVotes,
        Self::Interludes,
        Self::Endings,
    ];

    pub(super) fn act(self) -> Option<Act> {
        match self {
            Self::FirstScenes => Some(Act::First),
            Self::SecondScenes => Some(Act::Second),
            Self::Interludes => Some(Act::Interlude),
            Self::Endings => Some(Act::Ending),
            _ => None,
        }
    }

    pub(super) fn question(self) -> Option<Question> {
        match self {
            Self::ImpededVotes => Some(Question::Impeded),
            Self::SameVotes => Some(Question::Same),
            _ => None,
        }
    }
}

/// What the table is playing now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Position {
    pub phase: Phase,
    pub player: Option<Id>,
}

impl Character {
    pub(super) fn owes(&self, phase: Phase) -> bool {
        match (phase, phase.act(), phase.question()) {
            (Phase::Dreams, ..) => !self.dreamt,
            (Phase::Deal, ..) => self.holder.is_none() || !self.dealt_in,
            (_, Some(act), _) => !self.scene(act).is_over(),
            (_, _, Some(question)) => !self.tally(question).is_some_and(|t| t.is_closed()),
            _ => false,
        }
    }
}

impl MirrorMatch {
    pub(super) fn phase(&self) -> Phase {
        match self.secrets {
            Some(_) => self.position.phase,
            None => Phase::Over,
        }
    }

    /// The character whose turn it is.
    pub(super) fn active(&self) -> Option<&Character> {
        let player = self.secrets.as_ref().and(self.position.player.as_ref())?;
        self.character(player).ok()
    }

    pub(super) fn due(&self) -> Phase {
        let owed = |phase: &Phase| self.present().any(|c| c.owes(*phase));
        Phase::PLAYED.into_iter().find(owed).unwrap_or(Phase::Burning)
    }

    /// The players who are away with a story to finish, once everyone else's is told.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = &Character> {
        self.cast().filter(|c| self.phase() == Phase::Burning && c.owes(Phase::Endings))
    }

    /// Moves on if what is being played is finished, or can no longer be played.
    pub(super) fn settle(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        let (phase, due) = (self.phase(), self.due());
        // Neither a scene in progress nor a rolled interlude is interrupted for a latecomer.
        let is_under_way = self.staged().is_some_and(|(active, act)| match act.is_judged() {
            true => self.judges().next().is_some(),
            false => !active.scene(act).rolls.is_empty(),
        });
        let stays =
            |c: &Character| c.is_present() && c.owes(phase) && (phase == due || is_under_way);
        if matches!(phase, Phase::SettingUp | Phase::Over) || self.active().is_some_and(stays) {
            return Ok(());
        }
        let unfinished = |c: &&Character| {
            due.act().is_some_and(|act| c.scene(act).progress == Progress::Playing)
        };
        let next = self
            .present()
            .find(unfinished)
            .or_else(|| self.present().find(|c| c.owes(due)))
            .filter(|_| due != Phase::Deal)
            .map(|c| c.player.clone());
        self.move_to(context, due, next)
    }

    fn move_to(
        &mut self,
        context: &mut MoveContext,
        phase: Phase,
        player: Option<Id>,
    ) -> Result<(), Refusal> {
        if let Some(player) = &player {
            match (phase.act(), phase.question()) {
                (Some(act @ (Act::Interlude | Act::Ending)), _) => {
                    self.character_mut(player)?.scene_mut(act).progress = Progress::Playing;
                }
                (_, Some(question)) => self.open_vote(context, player, question)?,
                _ => {}
            }
        }
        self.position = Position { phase, player };
        Ok(())
    }

    /// Whether the GM may take `player` next, out of seat order.
    pub(super) fn may_turn_to(&self, roster: &Roster, player: &Id) -> Result<(), Refusal> {
        let (character, name, phase) = (self.character(player)?, roster.name(player), self.phase());
        let Some(active) = self.active() else {
            return Err(self.not_now(roster, "It is nobody's turn"));
        };
        if active.player == *player {
            return Ok(());
        }
        if !character.is_present() {
            return Code::AgainstRules.refuse(format!("{name} is not here. Mark them back first."));
        }
        let rolled = phase.act().is_some_and(|act| !active.scene(act).rolls.is_empty());
        if self.in_scene() || rolled {
            let active = roster.name(&active.player);
            return Code::WrongStep.refuse(format!("Finish {active}'s scene first."));
        }
        match phase {
            _ if character.owes(phase) => Ok(()),
            Phase::FirstScenes => Code::AgainstRules.refuse(format!(
                "{name} has had a first scene. Nobody gets a second until everyone has had one."
            )),
            _ => Code::AgainstRules
                .refuse(format!("{name} has had their turn at this. Choose someone who has not.")),
        }
    }

    pub(super) fn turn_to(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
    ) -> Result<(), Refusal> {
        self.may_turn_to(context.roster, player)?;
        context.set_undo_label(format!("turn to {}", context.name(player)));
        self.move_to(context, self.phase(), Some(player.clone()))
    }

    pub(super) fn may_finish(&self, roster: &Roster) -> Result<(), Refusal> {
        let phase = self.phase();
        match (self.active(), phase.act(), phase.question()) {
            (None, ..) if phase == Phase::Deal => self.all_dealt(),
            (None, ..) => Err(self.not_now(roster, "There is no turn to finish")),
            (Some(active), Some(act), _) => active.scene(act).may_end(act),
            (Some(active), _, Some(question)) => self.all_voted(roster, active, question),
            (Some(active), ..) => self.cards_written(roster, active),
        }
    }

    pub(super) fn finish(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        self.may_finish(context.roster)?;
        let phase = self.phase();
        let Some(player) = self.position.player.clone() else {
            self.characters.iter_mut().for_each(|c| c.dealt_in = c.holder.is_some());
            context.set_undo_label("end the deal");
            return Ok(());
        };
        let name = context.name(&player);
        if let Some(question) = phase.question() {
            return self.close_vote(context, &player, question);
        }
        let character = self.character_mut(&player)?;
        if let Some(act) = phase.act() {
            character.scene_mut(act).progress = Progress::Played;
            context.set_undo_label(format!("end {name}'s {act}"));
            if act == Act::Ending {
                let fact = Fact::about("story_ended", &player);
                context.log_public(fact, format!("{name}'s story ends."));
            }
        } else {
            character.dreamt = true;
            context.set_undo_label(format!("end {name}'s dream"));
            let fact = Fact::about("dream_told", &player);
            context.log_public(fact, format!("{name} dreams of {}.", character.institution.high));
        }
        Ok(())
    }

    /// The players who have something to do in private, in the order to ask them.
    pub(super) fn waiting_for(&self, cup: Option<&Cup>) -> Vec<Id> {
        let players: Vec<&Character> = match (self.phase(), self.active()) {
            (Phase::Deal, _) if self.all_dealt().is_ok() => {
                self.present().filter(|c| !c.has_read).collect()
            }
            (Phase::SameVotes, Some(active)) => self.yet_to_vote(active, Question::Same),
            _ if self.conflict().is_some() && !self.settings.real_cup => self
                .judges()
                .filter(|judge| !cup.is_some_and(|cup| cup.has(&judge.player)))
                .collect(),
            _ => Vec::new(),
        };
        players.into_iter().map(|c| c.player.clone()).collect()
    }

    /// The players whom the laptop goes round: those with something to do in private, then anyone
    /// who has a vote to cast or a cup to shake.
    pub(super) fn pass_to(&self, cup: Option<&Cup>) -> Vec<Id> {
        let waiting = self.waiting_for(cup);
        let Some(active) = self.active().filter(|_| waiting.is_empty()) else {
            return waiting;
        };
        if self.phase() == Phase::ImpededVotes {
            let voters = self.yet_to_vote(active, Question::Impeded);
            return voters.into_iter().map(|c| c.player.clone()).collect();
        }
        let shaker = match self.staged() {
            _ if self.settings.real_cup => None,
            Some((_, act)) if active.scene(act).is_decided() => None,
            Some((_, Act::Interlude)) => self.voice(active),
            _ => cup.map(|_| &active.player),
        };
        shaker.cloned().into_iter().collect()
    }

    /// The refusal of a move that belongs to another phase.
    pub(super) fn not_now(&self, roster: &Roster, what: &str) -> Refusal {
        let now = self.describe_position(roster);
        Code::WrongStep.because(format!("{what} now. The game is at: {now}."))
    }
}
