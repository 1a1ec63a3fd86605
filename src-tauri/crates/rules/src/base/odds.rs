//! Exact chances, as fractions of 1.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::Die;

/// How a defence that uses all its dice fares against one intention.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ThwartOdds {
    /// The dice total more than the intention.
    pub thwart: f64,
    /// The dice total at least twice the intention.
    pub double: f64,
}

/// The chance of each total of a pool, indexed by the total.
pub struct Totals(Vec<f64>);

impl Totals {
    /// Works out the totals of this pool.
    pub fn of(pool: &[Die]) -> Self {
        Self(pool.iter().fold(vec![1.0], |totals, die| {
            let sides = usize::from(die.sides());
            let mut next = vec![0.0; totals.len() + sides];
            for (total, chance) in totals.iter().enumerate() {
                for reached in &mut next[total + 1..=total + sides] {
                    *reached += chance / sides as f64;
                }
            }
            next
        }))
    }

    /// ```
    /// use obverse_rules::{Die, odds::Totals};
    ///
    /// assert_eq!(Totals::of(&[Die::D6]).against(3).thwart, 0.5);
    /// ```
    pub fn against(&self, strength: u32) -> ThwartOdds {
        let strength = strength as usize;
        ThwartOdds {
            thwart: self.at_least(strength.saturating_add(1)),
            double: self.at_least(strength.saturating_mul(2)),
        }
    }

    fn at_least(&self, total: usize) -> f64 {
        let (below, reached) = self.0.split_at(total.min(self.0.len()));
        // Only a certain result gives exactly 1, however the sum below is rounded.
        if below.iter().all(|chance| *chance == 0.0) {
            return 1.0;
        }
        let sum = reached.iter().fold(0.0, |sum, chance| sum + chance);
        f64::min(sum, 1.0 - f64::EPSILON)
    }
}

/// How the highest of the player's dice compares with the highest of the GM's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct CupOdds {
    pub win: f64,
    pub tie: f64,
    pub loss: f64,
}

impl CupOdds {
    /// ```
    /// use obverse_rules::{Die, odds::CupOdds};
    ///
    /// assert_eq!(CupOdds::of(&[Die::D4], &[Die::D4]).tie, 0.25);
    /// ```
    pub fn of(player: &[Die], gm: &[Die]) -> Self {
        let at_most = |pool: &[Die], face: u8| -> f64 {
            let each = |die: &Die| f64::from(face.min(die.sides())) / f64::from(die.sides());
            pool.iter().map(each).product()
        };
        let exactly = |pool: &[Die], face: u8| at_most(pool, face) - at_most(pool, face - 1);
        let sum = |term: &dyn Fn(u8) -> f64| (1..=Die::D12.sides()).map(term).sum();
        Self {
            win: sum(&|face| exactly(player, face) * at_most(gm, face - 1)),
            tie: sum(&|face| exactly(player, face) * exactly(gm, face)),
            loss: sum(&|face| exactly(gm, face) * at_most(player, face - 1)),
        }
    }
}
