//! The cup that judges fill. Until it is rolled it is never saved, since the difference between
//! two saves would be one judge's dice.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Act, MirrorMatch, character::Character};
use crate::{
    base::{Code, Die, Id, Refusal, axis},
    games::common::{GameStore, MoveContext},
    players::Roster,
};

/// The cups of all the campaign's games, by each game's id.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cups {
    /// Held in memory only.
    pub(super) filling: BTreeMap<Id, Cup>,
    pub begun: BegunCups,
    pub emptied: EmptiedCups,
}

/// How often the GM has emptied each game's cup. Each fresh cup is a new step.
pub(crate) type EmptiedCups = BTreeMap<Id, u32>;

/// The conflicts whose cups have been given dice. This is saved and the dice are not, so after a
/// restart the game can say that they were lost.
pub(crate) type BegunCups = BTreeMap<Id, Conflict>;

impl GameStore for Cups {
    fn forget_game(&mut self, game: &Id) {
        self.begun.remove(game);
        self.emptied.remove(game);
    }
}

/// The roll that a cup is being filled for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Conflict {
    player: Id,
    act: Act,
    ties: usize,
}

/// The dice that judges have given. Each colour is kept sorted, so the order does not say who gave
/// which die.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cup {
    conflict: Conflict,
    givers: BTreeSet<Id>,
    player: Vec<Die>,
    gm: Vec<Die>,
    /// Whether it takes the place of one that a restart emptied.
    pub is_refill: bool,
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

    /// The judges: the other players who are present and hold a SECRET, starting at the active
    /// player's left.
    pub(super) fn judges(&self) -> impl Iterator<Item = &Character> {
        self.active().into_iter().flat_map(|active| {
            let others = self.round_from(&active.player).filter(|c| c.player != active.player);
            others.filter(|c| self.held_by(&c.player).is_some())
        })
    }

    pub(super) fn call_conflict(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        let Conflict { player, act, .. } = self
            .conflict()
            .ok_or_else(|| self.not_now(context.roster, "No conflict can be called"))?;
        self.character_mut(&player)?.scene_mut(act).called = true;
        context.set_undo_label("call the conflict");
        Ok(())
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
        context: &MoveContext,
        cup: &mut Option<Cup>,
        judge: Id,
        [player, gm]: [Die; 2],
    ) -> Result<(), Refusal> {
        context.must_act_for(&judge)?;
        let conflict = self.may_judge(context.roster, cup.as_ref(), &judge)?;
        let cup = cup.get_or_insert_with(|| Cup {
            conflict,
            givers: BTreeSet::new(),
            player: Vec::new(),
            gm: Vec::new(),
            is_refill: false,
        });
        cup.givers.insert(judge);
        for (heap, die) in [(&mut cup.player, player), (&mut cup.gm, gm)] {
            heap.push(axis::on_axis(die)?);
            heap.sort();
        }
        Ok(())
    }
}
