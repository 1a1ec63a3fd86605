//! Putting a line and its result into words.

use super::{
    line::DiceLine,
    pool::{Comparison, End, Pool, Selection, Shape, Target},
    throw::{Throw, Thrown},
};
use crate::base::{Coin, limits, text};

impl DiceLine {
    /// How it was read: "4d6, keeping the highest, plus 1".
    pub(super) fn in_words(&self) -> String {
        let has_clauses = self.pools.iter().any(|pool| pool.in_words().contains(','));
        let joins = if has_clauses { [", plus ", ", minus "] } else { [" plus ", " minus "] };
        self.join(Pool::in_words, joins).trim_start_matches(", ").into()
    }

    /// The result alone: "13", "3 successes" or "2 heads and 1 tail".
    pub(super) fn result(&self, throw: &Throw) -> String {
        match throw.total {
            Some(1) if self.counts_successes() => "1 success".into(),
            Some(total) if self.counts_successes() => format!("{} successes", text::signed(total)),
            Some(total) => text::signed(total),
            None => coin_result(&throw.thrown),
        }
    }

    /// The faces, and how they come to the total: "1, 4, 5 and 6, dropping 1, making 15".
    pub(super) fn working(&self, throw: &Throw) -> String {
        let mut working = face_list(&throw.thrown);
        let dice = throw.thrown.iter().copied().enumerate().filter(|(_, it)| it.value().is_some());
        let (dropped, kept): (Vec<_>, Vec<_>) =
            dice.partition(|(place, _)| throw.dropped.contains(place));
        let faces = |dice: &[(usize, Thrown)]| text::list(dice.iter().map(|(_, it)| it.in_words()));
        match dropped.len() {
            0 => {}
            count if count < kept.len() => working += &format!(", dropping {}", faces(&dropped)),
            _ => working += &format!(", keeping {}", faces(&kept)),
        }
        match (throw.total, &kept[..]) {
            (None, _) => working,
            _ if self.counts_successes() => format!("{working}, making {}", self.result(throw)),
            (total, [(_, only)]) if total == only.value() => working,
            (Some(total), _) => format!("{working}, making {total}"),
        }
    }
}

impl Throw {
    pub fn remark(&self) -> Option<String> {
        let limit = limits::POOL;
        self.is_cut_short.then(|| format!("It stopped exploding at the limit of {limit} dice"))
    }
}

impl Thrown {
    pub(super) fn in_words(self) -> String {
        match self {
            Self::Die { face, .. } => face.to_string(),
            Self::Coin { coin } => coin.to_string(),
            Self::Fate { fate: 1 } => "+1".into(),
            Self::Fate { fate } => text::signed(fate.into()),
        }
    }
}

fn face_list(thrown: &[Thrown]) -> String {
    text::list(thrown.iter().map(|thrown| thrown.in_words()))
}

pub(super) fn coin_result(coins: &[Thrown]) -> String {
    let heads = coins.iter().filter(|it| **it == Thrown::Coin { coin: Coin::Heads }).count();
    match (heads, coins.len() - heads) {
        (1, 0) => "Heads".into(),
        (0, 1) => "Tails".into(),
        (heads, tails) => {
            let sides = [(heads, "head", "heads"), (tails, "tail", "tails")].into_iter();
            let shown = sides.filter(|(count, ..)| *count > 0);
            text::list(shown.map(|(count, one, many)| text::count(count, one, many)))
        }
    }
}

impl Pool {
    fn in_words(&self) -> String {
        let Self { count, shape, .. } = self.as_rolled();
        let dice = match shape {
            Shape::Numbered(_) => format!("{count}{shape}"),
            Shape::Fate => text::count(count, "Fate die", "Fate dice"),
            Shape::TensAndUnits if count == 1 => "2d6 as tens and units".into(),
            Shape::TensAndUnits => format!("{count} pairs of d6 as tens and units"),
            Shape::Coin => text::count(count, "coin", "coins"),
        };
        let some = |verb: &str, end: End, count: usize| {
            let end = if end == End::Highest { "highest" } else { "lowest" };
            match count {
                1 => format!("{verb} the {end}"),
                count => format!("{verb} the {end} {count}"),
            }
        };
        let selection = match self.selection {
            _ if self.count == 0 => Some("keeping the lower, with no critical".into()),
            Some(Selection::Keep(end, count)) => Some(some("keeping", end, count)),
            Some(Selection::Drop(end, count)) => Some(some("dropping", end, count)),
            None => None,
        };
        let explodes = self.as_rolled().explodes.then(|| "exploding".into());
        let target = self.target.map(|Target(comparison, number)| match comparison {
            Comparison::AtLeast => format!("counting each {number} or more"),
            Comparison::Over => format!("counting each over {number}"),
            Comparison::AtMost => format!("counting each {number} or less"),
            Comparison::Under => format!("counting each under {number}"),
            Comparison::Exactly => format!("counting each {number}"),
        });
        let clauses = [Some(dice), explodes, selection, target].into_iter().flatten();
        clauses.collect::<Vec<String>>().join(", ")
    }
}
