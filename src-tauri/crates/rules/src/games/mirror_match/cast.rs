//! Who is in the game: starting it, latecomers, absences and leavers.

use std::ops::RangeInclusive;

use super::{MirrorMatch, Phase, Presence, Settings, character::Character, flow::Position};
use crate::{
    base::{Code, Fact, Id, Refusal},
    games::common::{Game, MoveContext},
    players::Roster,
};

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
            position: Position { phase: Phase::SettingUp, player: None },
            details: Vec::new(),
            secrets: Some(Default::default()),
            ideas: Default::default(),
            moved_cards: Vec::new(),
        })
    }

    pub(super) fn may_begin(&self, roster: &Roster) -> Result<(), Refusal> {
        if self.phase() != Phase::SettingUp {
            return Err(self.not_now(roster, "The game cannot begin"));
        }
        table_of(self.cast().count())
    }

    pub(super) fn begin(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        self.may_begin(context.roster)?;
        self.position.phase = Phase::Dreams;
        context.set_undo_label("begin MirrorMatch");
        let fact = Fact::new("game_begun");
        context
            .log_public(fact, format!("MirrorMatch begins, with {}.", self.title(context.roster)));
        Ok(())
    }

    pub(super) fn may_join(&self, roster: &Roster, player: &Id) -> Result<(), Refusal> {
        self.secrets()?;
        let name = roster.seated(player)?.label;
        if self.needs(player) {
            return Code::Invalid.refuse(format!("{name} is in the game already."));
        }
        table_of((self.cast().count() + 1).max(*PLAYERS.start()))
    }

    /// A leaver who joins again takes up their story where it stopped.
    pub(super) fn join(&mut self, context: &mut MoveContext, player: &Id) -> Result<(), Refusal> {
        self.may_join(context.roster, player)?;
        match self.character_mut(player) {
            Ok(leaver) => leaver.presence = Presence::Present,
            Err(_) => self.characters.push(Character::new(player.clone())),
        }
        self.announce(context, player, ("player_joined", "joins the game"));
        Ok(())
    }

    pub(super) fn may_mark(
        &self,
        roster: &Roster,
        player: &Id,
        to: Presence,
    ) -> Result<(), Refusal> {
        self.secrets()?;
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
        context: &mut MoveContext,
        player: &Id,
        to: Presence,
    ) -> Result<(), Refusal> {
        self.may_mark(context.roster, player, to)?;
        self.character_mut(player)?.presence = to;
        let news = match to {
            Presence::Present => ("player_back", "is back"),
            Presence::Absent => ("player_away", "is away"),
            Presence::Left => ("player_left", "leaves the game"),
        };
        self.announce(context, player, news);
        if to == Presence::Left {
            self.deal_out(context, player)?;
        }
        Ok(())
    }

    fn announce(&self, context: &mut MoveContext, player: &Id, (kind, news): (&'static str, &str)) {
        let name = context.name(player);
        context.set_undo_label(format!("{name} {news}"));
        if self.phase() != Phase::SettingUp {
            context.log_public(Fact::about(kind, player), format!("{name} {news}."));
        }
    }
}
