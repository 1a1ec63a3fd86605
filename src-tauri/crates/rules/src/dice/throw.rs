//! Rolling a line, whether the faces come from chance or from real dice.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    line::DiceLine,
    pool::{End, Pool, Shape},
};
use crate::base::{Chance, Coin, limits};

/// One die or coin, as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged)]
pub enum Thrown {
    Die {
        sides: u16,
        face: u16,
    },
    Coin {
        coin: Coin,
    },
    /// A Fate die, which shows -1, 0 or 1.
    Fate {
        fate: i8,
    },
}

/// One thing to throw. A d66 is two of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Piece {
    Die(u16),
    Coin,
    Fate,
}

/// A rolled line. The lists of numbers are places in `thrown`.
#[derive(Debug, Default)]
pub(super) struct Throw {
    pub thrown: Vec<Thrown>,
    pub dropped: Vec<usize>,
    pub subtracted: Vec<usize>,
    pub exploded: Vec<usize>,
    pub missed: Vec<usize>,
    pub total: Option<i64>,
    /// Whether two or more dice show their highest face.
    pub is_critical: bool,
    /// Whether a die would have exploded, had the tray not been full.
    pub is_cut_short: bool,
}

impl Piece {
    pub fn of(shape: Shape) -> Self {
        match shape {
            Shape::Numbered(sides) => Self::Die(sides),
            Shape::TensAndUnits => Self::Die(6),
            Shape::Fate => Self::Fate,
            Shape::Coin => Self::Coin,
        }
    }

    pub fn sides(self) -> u16 {
        match self {
            Self::Die(sides) => sides,
            Self::Coin => 2,
            Self::Fate => 3,
        }
    }

    /// It lands on this side, counting from 0.
    pub fn on(self, side: u16) -> Thrown {
        match self {
            Self::Die(sides) => Thrown::Die { sides, face: side + 1 },
            Self::Coin => Thrown::Coin { coin: if side == 0 { Coin::Heads } else { Coin::Tails } },
            Self::Fate => Thrown::Fate { fate: side as i8 - 1 },
        }
    }
}

impl Thrown {
    /// The number that it shows. A coin shows none.
    pub(super) fn value(self) -> Option<i64> {
        match self {
            Self::Die { face, .. } => Some(face.into()),
            Self::Fate { fate } => Some(fate.into()),
            Self::Coin { .. } => None,
        }
    }

    fn is_top(self) -> bool {
        matches!(self, Self::Die { sides, face } if face == sides)
    }
}

impl DiceLine {
    pub(super) fn roll(&self, chance: &mut dyn Chance) -> Throw {
        self.throw(&mut |piece| piece.on(chance.below(piece.sides().into()) as u16))
    }

    /// Asks for each piece in the line's order. A pool's extra dice come before the next pool.
    pub(super) fn throw(&self, next: &mut dyn FnMut(Piece) -> Thrown) -> Throw {
        let mut throw = Throw::default();
        let mut spare = limits::POOL.saturating_sub(self.pieces());
        let (mut total, mut critical_dice) = (self.bonus, 0);
        for pool in self.pools.iter().map(|pool| pool.as_rolled()) {
            let start = throw.thrown.len();
            let mut end = start + pool.pieces();
            while throw.thrown.len() < end {
                let thrown = next(Piece::of(pool.shape));
                match (pool.explodes && thrown.is_top(), spare) {
                    (false, _) => {}
                    (true, 0) => throw.is_cut_short = true,
                    (true, _) => {
                        throw.exploded.push(throw.thrown.len());
                        (spare, end) = (spare - 1, end + 1);
                    }
                }
                throw.thrown.push(thrown);
            }
            total += throw.score(&pool, start);
            let tops = throw.thrown[start..].iter().filter(|thrown| thrown.is_top()).count();
            critical_dice += pool.critical_dice(tops, end - start);
        }
        throw.dropped.sort_unstable();
        throw.missed.sort_unstable();
        Throw { total: self.has_total().then_some(total), is_critical: critical_dice > 1, ..throw }
    }
}

impl Throw {
    /// Marks the dice of the pool that was thrown last, and says what they add to the total.
    fn score(&mut self, pool: &Pool, start: usize) -> i64 {
        let worth = |(place, thrown): (usize, &Thrown)| {
            let is_tens = pool.shape == Shape::TensAndUnits && (place - start).is_multiple_of(2);
            Some((place, thrown.value()? * if is_tens { 10 } else { 1 }))
        };
        let mut dice: Vec<(usize, i64)> =
            self.thrown.iter().enumerate().skip(start).filter_map(worth).collect();
        if pool.is_subtracted {
            self.subtracted.extend(start..self.thrown.len());
        }
        let (end, kept) = pool.kept_of(dice.len());
        dice.sort_by_key(|(_, value)| if end == End::Highest { -value } else { *value });
        self.dropped.extend(dice.drain(kept..).map(|(place, _)| place));
        let misses = |value: i64| pool.target.is_some_and(|target| !target.is_met_by(value));
        self.missed.extend(dice.iter().filter(|(_, value)| misses(*value)).map(|(place, _)| place));
        dice.iter().map(|(_, value)| pool.score(*value)).sum()
    }
}
