//! Exact chances, as fractions of 1.

use serde::Serialize;
use ts_rs::TS;

use crate::Die;

/// How a defence that uses all its dice fares against one intention.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct ThwartOdds {
    /// The dice total more than the intention.
    pub thwart: f64,
    /// The dice total at least twice the intention.
    pub double: f64,
}

/// The chance of each total of a pool, indexed by the total.
pub struct Totals(Vec<f64>);

impl Totals {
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
        // Certainty is told apart from rounding, so that 1 and 0 mean what they say.
        if below.iter().all(|chance| *chance == 0.0) {
            return 1.0;
        }
        let sum = reached.iter().fold(0.0, |sum, chance| sum + chance);
        f64::min(sum, 1.0 - f64::EPSILON)
    }
}
