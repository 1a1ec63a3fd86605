//! The dice of one round, and the intentions they are grouped into.

use serde::{Deserialize, Serialize};

use super::Fate;
use crate::base::{Code, Id, Refusal, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Attack,
    Defence,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Clash {
    pub intentions: Vec<Intention>,
    pub attack: Vec<Rolled>,
    pub defence: Vec<Rolled>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Intention {
    pub id: Id,
    pub name: String,
}

/// A rolled die. It names the one intention that it is in, so it cannot be used twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rolled {
    pub face: u8,
    pub resource: Id,
    pub intention: Option<Id>,
}

/// The totals on one intention.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contest {
    pub attack: u32,
    pub defence: u32,
}

impl Contest {
    pub fn thwarted(self) -> bool {
        self.defence > self.attack
    }

    pub fn fate(self, counter: bool) -> Fate {
        if !self.thwarted() {
            Fate::Stands
        } else if counter && self.defence >= 2 * self.attack {
            Fate::Countered
        } else {
            Fate::Thwarted
        }
    }
}

impl Clash {
    pub fn dice(&self, role: Role) -> &[Rolled] {
        match role {
            Role::Attack => &self.attack,
            Role::Defence => &self.defence,
        }
    }

    pub fn dice_mut(&mut self, role: Role) -> &mut Vec<Rolled> {
        match role {
            Role::Attack => &mut self.attack,
            Role::Defence => &mut self.defence,
        }
    }

    pub fn contest(&self, intention: &Id) -> Contest {
        let total = |dice: &[Rolled]| {
            let placed = dice.iter().filter(|die| die.intention.as_ref() == Some(intention));
            placed.map(|die| u32::from(die.face)).sum()
        };
        Contest { attack: total(&self.attack), defence: total(&self.defence) }
    }

    /// The ticks that the attacker and the defender would earn as the dice now lie.
    pub fn ticks(&self, counter: bool) -> (usize, usize) {
        let count = |fate| {
            let fates = self.intentions.iter().map(|i| self.contest(&i.id).fate(counter));
            fates.filter(|met| *met == fate).count()
        };
        (count(Fate::Stands), count(Fate::Countered))
    }

    /// What to call the intention at `place`.
    pub fn label(&self, place: usize) -> String {
        match self.intentions.get(place) {
            Some(intention) if !intention.name.is_empty() => intention.name.clone(),
            _ => format!("Intention {}", place + 1),
        }
    }

    pub fn die(&self, role: Role, place: usize) -> Result<&Rolled, Refusal> {
        self.dice(role).get(place).ok_or_else(|| {
            Code::NotFound.because(format!(
                "There is no die at place {place}: the roll has {}, counted from 0.",
                text::count(self.dice(role).len(), "die", "dice")
            ))
        })
    }

    /// Moves a die. An attacking die creates the intention if it is new, and an intention left with
    /// no attacking die is removed.
    pub fn place(&mut self, role: Role, die: usize, intention: Option<&Id>) -> Result<(), Refusal> {
        self.die(role, die)?;
        if let Some(id) = intention.filter(|id| self.intentions.iter().all(|i| i.id != **id)) {
            if role == Role::Defence {
                return Err(id.unknown("intention"));
            }
            id.claim("intention", false)?;
            self.intentions.push(Intention { id: id.clone(), name: String::new() });
        }
        self.dice_mut(role)[die].intention = intention.cloned();
        let attack = &self.attack;
        self.intentions.retain(|i| attack.iter().any(|die| die.intention.as_ref() == Some(&i.id)));
        Ok(())
    }

    pub fn name(&mut self, id: &Id, name: &str) -> Result<(), Refusal> {
        let intention = self.intentions.iter_mut().find(|i| i.id == *id);
        let intention = intention.ok_or_else(|| id.unknown("intention"))?;
        intention.name = text::optional_name("An intention's name", name)?;
        Ok(())
    }
}
