//! Who holds whose SECRET. Everyone in the deal holds exactly one, and never their own.

use super::{Holding, MirrorMatch, Phase, character::Character};
use crate::{
    base::{Chance, Code, Fact, Id, Refusal},
    games::common::MoveContext,
    players::Roster,
};

impl MirrorMatch {
    /// The characters who have finished their dreams, so that their SECRETs can be dealt.
    pub(super) fn dealable(&self) -> impl Iterator<Item = &Character> {
        self.cast().filter(|c| c.dreamt)
    }

    fn dealt(&self) -> Vec<Id> {
        let dealt = self.characters.iter().filter(|c| c.holder.is_some());
        dealt.map(|c| c.player.clone()).collect()
    }

    /// The character whose SECRET this player holds.
    pub(super) fn held_by(&self, player: &Id) -> Option<&Character> {
        self.characters.iter().find(|c| c.holder.as_ref() == Some(player))
    }

    pub(super) fn all_dealt(&self) -> Result<(), Refusal> {
        if self.dealable().all(|c| c.holder.is_some()) {
            return Ok(());
        }
        Code::WrongStep.refuse("Deal the SECRETs first.")
    }

    /// Deals by hand or at random. A random deal for a latecomer lets the others keep their cards
    /// where they can.
    pub(super) fn deal(
        &mut self,
        context: &mut MoveContext,
        by_hand: Option<Vec<Holding>>,
    ) -> Result<(), Refusal> {
        if self.phase() != Phase::Deal {
            return Err(self.not_now(context.roster, "The SECRETs cannot be dealt"));
        }
        let players: Vec<Id> = self.dealable().map(|c| c.player.clone()).collect();
        let dealt = self.dealt();
        match by_hand {
            Some(holdings) => {
                check_by_hand(context.roster, &players, &holdings)?;
                holdings.iter().try_for_each(|h| self.hand(&h.subject, &h.holder))?;
            }
            None if dealt.is_empty() || dealt == players => {
                let holders = derangement(players.len(), context.chance);
                players.iter().zip(holders).try_for_each(|(of, to)| self.hand(of, &players[to]))?;
            }
            None => players
                .iter()
                .filter(|id| !dealt.contains(id))
                .try_for_each(|id| self.deal_in(context.chance, id))?,
        }
        context.begins_step = true;
        context.set_undo_label("the deal");
        context.mark_seen("the deal");
        context.log_public(Fact::new("secrets_dealt"), "The SECRETs are dealt.");
        Ok(())
    }

    fn hand(&mut self, subject: &Id, holder: &Id) -> Result<(), Refusal> {
        let before = self.character_mut(subject)?.holder.replace(holder.clone());
        self.character_mut(holder)?.has_read &= before.as_ref() == Some(holder);
        Ok(())
    }

    /// The newcomer takes someone's card, and its holder takes the newcomer's. That is a player who
    /// is here, if any holder is.
    fn deal_in(&mut self, chance: &mut dyn Chance, newcomer: &Id) -> Result<(), Refusal> {
        let held_here = self.held_here();
        let dealt = if held_here.is_empty() { self.dealt() } else { held_here };
        if let Some(other) = dealt.get(chance.below(dealt.len()))
            && let Some(holder) = self.character(other)?.holder.clone()
        {
            self.hand(other, newcomer)?;
            self.hand(newcomer, &holder)?;
        }
        Ok(())
    }

    /// Whose SECRETs are held by players who are present.
    fn held_here(&self) -> Vec<Id> {
        let is_here = |holder: &Id| self.present().any(|c| c.player == *holder);
        let held = self.characters.iter().filter(|c| c.holder.as_ref().is_some_and(is_here));
        held.map(|c| c.player.clone()).collect()
    }

    /// Sets a player's own card aside, and returns who was holding it.
    fn set_aside(&mut self, subject: &Id) -> Result<Option<Id>, Refusal> {
        let character = self.character_mut(subject)?;
        character.dealt_in = false;
        Ok(character.holder.take())
    }

    /// A leaver's own card is set aside, and its holder takes the one that the leaver held. A holder
    /// who is away steps out of the deal in the same way, and is dealt in again when they are back.
    pub(super) fn deal_out(
        &mut self,
        context: &mut MoveContext,
        leaver: &Id,
    ) -> Result<(), Refusal> {
        let before: Vec<Option<Id>> = self.characters.iter().map(|c| c.holder.clone()).collect();
        let orphan = self.held_by(leaver).map(|c| c.player.clone());
        let mut freed = self.set_aside(leaver)?;
        while let Some((orphan, holder)) = orphan.as_ref().zip(freed.take()) {
            let is_here = self.character(&holder)?.is_present();
            if !is_here {
                freed = self.set_aside(&holder)?.filter(|_| holder != *orphan);
            } else if holder != *orphan {
                self.hand(orphan, &holder)?;
            } else {
                // Their own card has come round to them, so they are dealt in like a newcomer.
                self.character_mut(orphan)?.holder = None;
                if !self.held_here().is_empty() {
                    self.deal_in(context.chance, orphan)?;
                }
            }
        }
        for (character, _) in self.characters.iter().zip(before).filter(|(c, was)| c.holder != *was)
        {
            self.moved_cards.push(character.player.clone());
            if let Some(holder) = &character.holder {
                let fact = Fact::about("secret_passed_on", &character.player);
                let (holder, subject) = (context.name(holder), context.name(&character.player));
                context.log_public(fact, format!("{subject}'s SECRET passes to {holder}."));
                context.mark_seen("the passing on of a SECRET");
            }
        }
        Ok(())
    }

    pub(super) fn read_card(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
    ) -> Result<(), Refusal> {
        context.must_act_for(player)?;
        self.secrets()?;
        let name = context.name(player);
        if self.held_by(player).is_none() {
            return Code::WrongStep.refuse(format!("{name} holds no SECRET yet. Deal them first."));
        }
        self.character_mut(player)?.has_read = true;
        context.set_undo_label(format!("{name} reads their card"));
        Ok(())
    }
}

fn check_by_hand(roster: &Roster, players: &[Id], holdings: &[Holding]) -> Result<(), Refusal> {
    for Holding { subject, holder } in holdings {
        if let Some(stranger) = [subject, holder].into_iter().find(|id| !players.contains(id)) {
            return Err(stranger.unknown("player in this deal"));
        }
        if subject == holder {
            let name = roster.name(subject);
            return Code::AgainstRules.refuse(format!(
                "{name} cannot hold their own SECRET. Give it to another player."
            ));
        }
    }
    for player in players {
        let name = roster.name(player);
        if holdings.iter().filter(|h| h.subject == *player).count() != 1 {
            return Code::AgainstRules
                .refuse(format!("Give {name}'s SECRET to exactly one player."));
        }
        if holdings.iter().filter(|h| h.holder == *player).count() != 1 {
            return Code::AgainstRules.refuse(format!("{name} must hold exactly one SECRET."));
        }
    }
    Ok(())
}

/// A fair pick among the orders of `0..count` that leave nothing in its place.
fn derangement(count: usize, chance: &mut dyn Chance) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    while count > 1 && order.iter().enumerate().any(|(place, item)| place == *item) {
        for place in 1..count {
            order.swap(place, chance.below(place + 1));
        }
    }
    if count > 1 { order } else { Vec::new() }
}
