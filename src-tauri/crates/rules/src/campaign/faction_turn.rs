//! Rolling a faction turn, which reaches into the clocks and the saved rolls.

use super::Campaign;
use crate::{
    base::{Chance, Code, EffectsDraft, Refusal, text},
    clocks::{TurnMove, TurnRule, TurnView},
    dice::{BandedRoll, SavedRoll},
};

impl Campaign {
    /// What a group's turn would do. It rolls each clock's rule unless `moves` are given, and
    /// changes nothing.
    ///
    /// # Errors
    /// If there is no such group, or a move is for a clock outside it.
    pub fn preview_turn(
        &self,
        group: &str,
        moves: Option<Vec<TurnMove>>,
        chance: &mut dyn Chance,
    ) -> Result<TurnView, Refusal> {
        self.clocks.preview_turn(group, self.turn_moves(group, moves, chance)?)
    }

    pub(crate) fn take_turn(
        &mut self,
        effects: &mut EffectsDraft,
        chance: &mut dyn Chance,
        group: &str,
        moves: Option<Vec<TurnMove>>,
    ) -> Result<(), Refusal> {
        let moves = self.turn_moves(group, moves, chance)?.into_iter().map(|(made, _)| made);
        self.clocks.take_turn(effects, group, &moves.collect::<Vec<_>>()).map(drop)
    }

    fn turn_moves(
        &self,
        group: &str,
        given: Option<Vec<TurnMove>>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<(TurnMove, String)>, Refusal> {
        if let Some(given) = given {
            return Ok(given.into_iter().map(|made| (made, String::new())).collect());
        }
        let rolled = self.clocks.turn_rules(group)?.into_iter().map(|(id, rule)| {
            let (by, why) = self.follow_rule(&rule, chance);
            (TurnMove { id, by }, why)
        });
        Ok(rolled.collect())
    }

    /// A rule that can no longer be rolled holds its clock still and says why, so that the others
    /// get their turn.
    fn follow_rule(&self, rule: &TurnRule, chance: &mut dyn Chance) -> (i64, String) {
        match rule {
            TurnRule::Step { by: 0 } => (0, "Sits out".into()),
            TurnRule::Step { by } => (*by, "A fixed step".into()),
            TurnRule::Chance { percent, by } => match chance.below(100) < usize::from(*percent) {
                true => (*by, format!("Its {percent}% chance came up")),
                false => (0, format!("Its {percent}% chance did not come up")),
            },
            TurnRule::Roll { roll, line, steps } => {
                let rolled = (self.check_turn_rule(rule))
                    .and_then(|()| self.roll_band(roll, line.as_deref(), chance));
                match rolled {
                    Ok(BandedRoll { band, label, total }) => {
                        let why = text::labelled(format!("Rolled {total}"), &label);
                        let by = steps.get(band).copied().unwrap_or_default();
                        (by, why.unwrap_or_else(|| format!("Rolled {total}")))
                    }
                    Err(why) => (0, why.message),
                }
            }
        }
    }

    pub(crate) fn check_turn_rule(&self, rule: &TurnRule) -> Result<(), Refusal> {
        let TurnRule::Roll { roll, line, steps } = rule else { return Ok(()) };
        let Ok(SavedRoll { name, bands, critical, .. }) = self.rolls.get(roll) else {
            return Code::NotFound.refuse("That saved roll no longer exists. Choose another.");
        };
        let bands = bands.len() + usize::from(critical.is_some());
        if bands == 0 || steps.len() != bands {
            return Code::Invalid.refuse(format!(
                "“{name}” has {}. A clock's rule needs a step for each, and at least one.",
                text::count(bands, "band", "bands")
            ));
        }
        self.rolls.recipe(Some(roll), line.as_deref().unwrap_or_default()).map(drop)
    }
}
