//! A line that has been read: its pools, its bonus and its label.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::pool::{Pool, Shape};

/// It has at least one pool, and no more dice than the tray holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DiceLine {
    pub(super) pools: Vec<Pool>,
    pub(super) bonus: i64,
    /// The dice as they were typed, without the label.
    pub(super) written: String,
    pub(super) label: Option<String>,
}

/// What a bare number changes when it is given to a saved roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Varies {
    /// How many dice are rolled.
    Dice,
    Bonus,
}

impl DiceLine {
    /// The count and kind of its dice, if it is no more than that.
    pub fn lone_dice(&self) -> Option<(usize, Shape)> {
        let pool = self.lone_pool().filter(|pool| pool.is_plain() && self.bonus == 0)?;
        Some((pool.count, pool.shape))
    }

    pub(super) fn lone_pool(&self) -> Option<&Pool> {
        self.pools.first().filter(|_| self.pools.len() == 1)
    }

    pub(super) fn varies(&self) -> Varies {
        let picks = |pool: &Pool| pool.selection.is_some() || pool.target.is_some();
        match self.lone_pool() {
            Some(pool) if picks(pool) || pool.count == 0 => Varies::Dice,
            _ => Varies::Bonus,
        }
    }

    pub(super) fn pieces(&self) -> usize {
        self.pools.iter().map(Pool::pieces).fold(0, usize::saturating_add)
    }

    /// Coins alone have no total.
    pub(super) fn has_total(&self) -> bool {
        self.pools.iter().any(|pool| pool.shape != Shape::Coin)
    }

    pub(super) fn counts_successes(&self) -> bool {
        self.pools.iter().all(|pool| pool.target.is_some())
    }

    /// Whether the total is every face added to the bonus.
    pub(super) fn is_a_plain_sum(&self) -> bool {
        self.pools.iter().all(|pool| {
            let adds = matches!(pool.shape, Shape::Numbered(_) | Shape::Coin);
            adds && pool.as_rolled().is_plain() && !pool.is_subtracted
        })
    }

    /// Joins some words for each pool, and then the bonus, with `plus` and `minus`.
    pub(super) fn join(&self, words: impl Fn(&Pool) -> String, [plus, minus]: [&str; 2]) -> String {
        let pools = self.pools.iter().map(|pool| (pool.is_subtracted, words(pool)));
        let bonus = (self.bonus != 0).then(|| (self.bonus < 0, self.bonus.abs().to_string()));
        let terms = pools.chain(bonus).enumerate().map(|(place, (is_less, words))| match is_less {
            true => format!("{minus}{words}"),
            false if place > 0 => format!("{plus}{words}"),
            false => words,
        });
        terms.collect::<String>().trim_start().into()
    }
}
