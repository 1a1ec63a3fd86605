//! The cup that judges fill. Until it is rolled it is never saved, since the difference between
//! two saves would be one judge's dice.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Act, MirrorMatch, character::Character};
use crate::{Campaign, Code, Die, Id, Refusal, card, player::Roster, turn::Turn};

/// The roll that a cup is being filled for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Conflict {
    player: Id,
    act: Act,
    ties: usize,
}

/// The heaps are sorted, so nothing in it says who gave which die.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cup {
    conflict: Conflict,
    givers: BTreeSet<Id>,
    player: Vec<Die>,
    gm: Vec<Die>,
}

impl Cup {
    pub(super) fn has(&self, judge: &Id) -> bool {
        self.givers.contains(judge)
    }

    pub(super) fn givers(&self) -> impl Iterator<Item = &Id> {
        self.givers.iter()
    }

    pub(super) fn pools(&self) -> [Vec<Die>; 2] {
        [self.player.clone(), self.gm.clone()]
    }

    pub(super) fn conflict(&self) -> &Conflict {
        &self.conflict
    }
}

impl MirrorMatch {
    /// The scene's conflict, while it is waiting for a roll.
    pub(super) fn conflict(&self) -> Option<Conflict> {
        let (active, act) = self.staged()?;
        let scene = active.scene(act);
        (act.is_judged() && !scene.is_decided()).then(|| Conflict {
            player: active.player.clone(),
            act,
            ties: scene.rolls.len(),
        })
    }

    /// Those present who hold a card, from the active player's left.
    pub(super) fn judges(&self) -> impl Iterator<Item = &Character> {
        self.active().into_iter().flat_map(|active| {
            let others = self.round_from(&active.player).filter(|c| c.player != active.player);
            others.filter(|c| self.held_by(&c.player).is_some())
        })
    }

    fn may_judge(
        &self,
        roster: &Roster,
        cup: Option<&Cup>,
        judge: &Id,
    ) -> Result<Conflict, Refusal> {
        let name = roster.name(&self.character(judge)?.player);
        let conflict =
            self.conflict().ok_or_else(|| self.not_now(roster, "No cup is being filled"))?;
        let reason = if conflict.player == *judge {
            format!("{name} is in the scene, and adds no dice. Only the others judge it.")
        } else if self.judges().all(|c| c.player != *judge) {
            format!("{name} is not here or holds no SECRET, and so cannot judge.")
        } else if cup.is_some_and(|cup| cup.has(judge)) {
            format!(
                "{name}'s dice are in already. To mend a slip, empty the cup and fill it again."
            )
        } else {
            return Ok(conflict);
        };
        Code::AgainstRules.refuse(reason)
    }

    pub(super) fn add_dice(
        &self,
        turn: &Turn,
        cup: &mut Option<Cup>,
        judge: Id,
        [player, gm]: [Die; 2],
    ) -> Result<(), Refusal> {
        turn.by(&judge)?;
        let conflict = self.may_judge(turn.roster, cup.as_ref(), &judge)?;
        let cup = cup.get_or_insert_with(|| Cup {
            conflict,
            givers: BTreeSet::new(),
            player: Vec::new(),
            gm: Vec::new(),
        });
        cup.givers.insert(judge);
        for (heap, die) in [(&mut cup.player, player), (&mut cup.gm, gm)] {
            heap.push(card::on_axis(die)?);
            heap.sort();
        }
        Ok(())
    }
}

impl Campaign {
    /// Tips out every cup whose conflict is no longer being played.
    pub(crate) fn tidy_cups(&mut self) {
        let games = &self.games;
        self.cups.retain(|id, cup| {
            let game = games.get(id).and_then(|game| game.mirror_match());
            game.is_ok_and(|game| game.conflict().as_ref() == Some(&cup.conflict))
        });
    }
}
