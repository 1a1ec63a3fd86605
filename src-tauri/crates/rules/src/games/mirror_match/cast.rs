//! Who is in the game: starting it, latecomers, absences and leavers.

use std::ops::RangeInclusive;

use super::{MirrorMatch, Phase, Presence, Settings, character::Character, flow::Spot};
use crate::{Code, Id, Refusal, game::Playable, player::Roster, turn::Turn};

const PLAYERS: RangeInclusive<usize> = 3..=5;

fn table_of(count: usize) -> Result<(), Refusal> {
    if PLAYERS.contains(&count) {
        return Ok(());
    }
    Code::AgainstRules.refuse(format!(
        "MirrorMatch is for three to five players, besides the GM. That is {count}."
    ))
}

impl MirrorMatch {
    pub(crate) fn new(roster: &Roster, players: &[Id]) -> Result<Self, Refusal> {
        table_of(players.len())?;
        roster.distinct(players)?;
        Ok(Self {
            settings: Settings::default(),
            characters: players.iter().cloned().map(Character::new).collect(),
            spot: Spot { phase: Phase::SettingUp, player: None },
            details: Vec::new(),
            secrets: Some(Default::default()),
        })
    }

    pub(super) fn may_begin(&self, roster: &Roster) -> Result<(), Refusal> {
        if self.phase() != Phase::SettingUp {
            return Err(self.not_now(roster, "The game cannot begin"));
        }
        table_of(self.cast().count())
    }

    pub(super) fn begin(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.may_begin(turn.roster)?;
        self.spot.phase = Phase::Dreams;
        turn.named("begin MirrorMatch");
        turn.tell(format!("MirrorMatch begins, with {}.", self.title(turn.roster)));
        Ok(())
    }

    pub(super) fn may_join(&self, roster: &Roster, player: &Id) -> Result<(), Refusal> {
        self.kept()?;
        let name = roster.seated(player)?.name;
        if self.needs(player) {
            return Code::Invalid.refuse(format!("{name} is in the game already."));
        }
        table_of((self.cast().count() + 1).max(*PLAYERS.start()))
    }

    /// A leaver who joins again takes up their story where it stopped.
    pub(super) fn join(&mut self, turn: &mut Turn, player: &Id) -> Result<(), Refusal> {
        self.may_join(turn.roster, player)?;
        match self.character_mut(player) {
            Ok(leaver) => leaver.presence = Presence::Present,
            Err(_) => self.characters.push(Character::new(player.clone())),
        }
        self.announce(turn, player, "joins the game");
        Ok(())
    }

    pub(super) fn may_mark(
        &self,
        roster: &Roster,
        player: &Id,
        to: Presence,
    ) -> Result<(), Refusal> {
        self.kept()?;
        let name = roster.name(player);
        if self.character(player)?.presence == Presence::Left {
            return Code::AgainstRules.refuse(format!("{name} has left. Have them join again."));
        }
        let staying = self.present().filter(|c| c.player != *player).count();
        if to != Presence::Present && staying < 2 {
            return Code::AgainstRules.refuse(format!(
                "Without {name}, a scene would have no judge. Put the game away until more can play."
            ));
        }
        Ok(())
    }

    pub(super) fn mark(
        &mut self,
        turn: &mut Turn,
        player: &Id,
        to: Presence,
    ) -> Result<(), Refusal> {
        self.may_mark(turn.roster, player, to)?;
        self.character_mut(player)?.presence = to;
        let news = match to {
            Presence::Present => "is back",
            Presence::Absent => "is away",
            Presence::Left => "leaves the game",
        };
        self.announce(turn, player, news);
        if to == Presence::Left {
            self.deal_out(turn, player)?;
        }
        Ok(())
    }

    fn announce(&self, turn: &mut Turn, player: &Id, news: &str) {
        let name = turn.name(player);
        turn.named(format!("{name} {news}"));
        if self.phase() != Phase::SettingUp {
            turn.tell(format!("{name} {news}."));
        }
    }
}
