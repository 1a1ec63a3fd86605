//! Shortcuts through a round: the next few resources at once, and all the dice placed at once.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Step, VisAVis,
    best_defence::best_defence,
    clash::{Clash, Intention},
    round::Round,
};
use crate::{
    base::{Id, Refusal, limits},
    games::common::MoveContext,
};

/// A way to place all of the mover's dice. Any die can be moved afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Arrangement {
    /// For the attacker: an intention for each die.
    OneEach,
    /// For the attacker: one intention with every die.
    AllInOne,
    /// For the defender: the placing that thwarts the most intentions.
    ThwartMost,
}

impl Arrangement {
    pub(super) const ALL: [Self; 3] = [Self::OneEach, Self::AllInOne, Self::ThwartMost];

    pub(super) fn step(self) -> Step {
        match self {
            Self::OneEach | Self::AllInOne => Step::Group,
            Self::ThwartMost => Step::Place,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::OneEach => "One intention for each die",
            Self::AllInOne => "All in one",
            Self::ThwartMost => "Thwart the most",
        }
    }
}

impl Clash {
    /// Deals the attacking dice out to this many intentions. The first ones keep their names.
    fn deal_attack(&mut self, intentions: usize) {
        self.intentions.truncate(intentions);
        let mut number = 0;
        while self.intentions.len() < intentions {
            number += 1;
            let id = Id::from(format!("intention-{number}"));
            if self.intentions.iter().all(|intention| intention.id != id) {
                self.intentions.push(Intention { id, name: String::new() });
            }
        }
        for (die, intention) in self.attack.iter_mut().zip(self.intentions.iter().cycle()) {
            die.intention = Some(intention.id.clone());
        }
    }

    fn thwart_most(&mut self, counter: bool) {
        let strengths: Vec<u32> =
            self.intentions.iter().map(|intention| self.contest(&intention.id).attack).collect();
        let faces: Vec<u8> = self.defence.iter().map(|die| die.face).collect();
        for (die, place) in self.defence.iter_mut().zip(best_defence(&strengths, &faces, counter)) {
            die.intention = place.map(|place| self.intentions[place].id.clone());
        }
    }
}

impl VisAVis {
    pub(super) fn arrange(
        &mut self,
        context: &mut MoveContext,
        how: Arrangement,
    ) -> Result<(), Refusal> {
        let mut round = self.take_round(context, &[how.step()])?;
        let clash = &mut round.clash;
        match how {
            Arrangement::OneEach => clash.deal_attack(clash.attack.len()),
            Arrangement::AllInOne => clash.deal_attack(clash.attack.len().min(1)),
            Arrangement::ThwartMost => clash.thwart_most(self.modules.counter),
        }
        context.set_undo_label("place dice");
        self.go_on(round)
    }

    /// How many more resources the coming roll may take.
    pub(super) fn room_in(&self, round: &Round) -> usize {
        let limit = self.balance.pool_limit.map_or(limits::POOL, Into::into);
        limit.saturating_sub(round.activated.len())
    }

    /// The mover's first ready resources that fit the coming roll, `wanted` at most.
    pub(super) fn next_ready(&self, round: &Round, wanted: usize) -> Vec<Id> {
        let resources = self.rival(round.mover()).into_iter().flat_map(|rival| &rival.resources);
        let mut dice = self.pool(round).len();
        resources
            .filter(|resource| !resource.spent && !round.activated.contains(&resource.id))
            .take(wanted.min(self.room_in(round)))
            .take_while(|resource| {
                dice += usize::from(self.dice_from(resource));
                dice <= limits::POOL
            })
            .map(|resource| resource.id.clone())
            .collect()
    }
}
