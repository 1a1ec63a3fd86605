//! Some dice of one kind, and what is done with them: the `4d6kh3` of a line.

use std::fmt;

/// A kind of die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Numbered(u16),
    /// A Fate die, which shows −1, 0 or +1.
    Fate,
    /// `d66`: two d6, read as tens and units.
    TensAndUnits,
    Coin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Highest,
    Lowest,
}

/// Which dice count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Selection {
    Keep(End, usize),
    Drop(End, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    AtLeast,
    Over,
    AtMost,
    Under,
    Exactly,
}

/// The faces that count as one success each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target(pub Comparison, pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    /// As it was typed. With 0, two dice are rolled and the lower is kept.
    pub count: usize,
    pub shape: Shape,
    pub is_subtracted: bool,
    /// Whether each highest face adds another die.
    pub explodes: bool,
    pub selection: Option<Selection>,
    pub target: Option<Target>,
}

impl Shape {
    /// What one die can be worth, from the least to the most.
    pub(super) fn values(self) -> Vec<i64> {
        match self {
            Self::Numbered(sides) => (1..=sides.into()).collect(),
            Self::Fate => vec![-1, 0, 1],
            Self::TensAndUnits => (11..=66).filter(|it| (1..=6).contains(&(it % 10))).collect(),
            Self::Coin => vec![0],
        }
    }
}

impl Target {
    pub fn is_met_by(self, face: i64) -> bool {
        let Self(comparison, number) = self;
        match comparison {
            Comparison::AtLeast => face >= number,
            Comparison::Over => face > number,
            Comparison::AtMost => face <= number,
            Comparison::Under => face < number,
            Comparison::Exactly => face == number,
        }
    }
}

impl Pool {
    pub fn plain(count: usize, shape: Shape) -> Self {
        Self { count, shape, is_subtracted: false, explodes: false, selection: None, target: None }
    }

    /// Whether every die is simply added or subtracted.
    pub fn is_plain(&self) -> bool {
        !self.explodes && self.selection.is_none() && self.target.is_none()
    }

    /// The pool that is really rolled, which differs only when the count is 0.
    pub fn as_rolled(self) -> Self {
        let lower = Some(Selection::Keep(End::Lowest, 1));
        match self.count {
            0 => Self { count: 2, explodes: false, selection: lower, ..self },
            _ => self,
        }
    }

    /// How many dice and coins it puts in the tray before any explodes.
    pub fn pieces(&self) -> usize {
        let each = if self.shape == Shape::TensAndUnits { 2 } else { 1 };
        self.as_rolled().count.saturating_mul(each)
    }

    /// Which end of this many dice counts, and how many of them. At least one does.
    pub fn kept_of(&self, rolled: usize) -> (End, usize) {
        let left = |dropped: usize| rolled.saturating_sub(dropped).max(1);
        match self.selection {
            None => (End::Highest, rolled),
            Some(Selection::Keep(end, kept)) => (end, kept.min(rolled)),
            Some(Selection::Drop(End::Lowest, dropped)) => (End::Highest, left(dropped)),
            Some(Selection::Drop(End::Highest, dropped)) => (End::Lowest, left(dropped)),
        }
    }

    /// What a kept die adds to the total.
    pub fn score(&self, value: i64) -> i64 {
        let score = self.target.map_or(value, |target| target.is_met_by(value).into());
        if self.is_subtracted { -score } else { score }
    }

    /// How many of its `tops`, the dice on their highest face, count towards a critical. A pool
    /// that keeps its lowest dice counts only those that it keeps, so `0d6` is never critical.
    pub fn critical_dice(&self, tops: usize, rolled: usize) -> usize {
        if self.is_subtracted || !matches!(self.shape, Shape::Numbered(_)) {
            return 0;
        }
        match self.kept_of(rolled) {
            (End::Highest, _) => tops,
            (End::Lowest, kept) => kept.saturating_sub(rolled - tops),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(sides) => write!(f, "d{sides}"),
            Self::Fate => f.write_str("dF"),
            Self::TensAndUnits => f.write_str("d66"),
            Self::Coin => f.write_str("c"),
        }
    }
}

/// Writes it as the reader takes it, without its sign.
impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.count, self.shape, if self.explodes { "!" } else { "" })?;
        match self.selection.filter(|_| self.count > 0) {
            None => {}
            Some(Selection::Keep(End::Highest, 1)) => f.write_str(" highest")?,
            Some(Selection::Keep(End::Lowest, 1)) => f.write_str(" lowest")?,
            Some(Selection::Keep(End::Highest, count)) => write!(f, "kh{count}")?,
            Some(Selection::Keep(End::Lowest, count)) => write!(f, "kl{count}")?,
            Some(Selection::Drop(End::Highest, count)) => write!(f, "dh{count}")?,
            Some(Selection::Drop(End::Lowest, count)) => write!(f, "dl{count}")?,
        }
        match self.target {
            None => Ok(()),
            Some(Target(Comparison::AtLeast, number)) => write!(f, ">={number}"),
            Some(Target(Comparison::Over, number)) => write!(f, ">{number}"),
            Some(Target(Comparison::AtMost, number)) => write!(f, "<={number}"),
            Some(Target(Comparison::Under, number)) => write!(f, "<{number}"),
            Some(Target(Comparison::Exactly, number)) => write!(f, "={number}"),
        }
    }
}
