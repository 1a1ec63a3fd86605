//! Result bands, which give a total its outcome.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    line::DiceLine,
    pool::{Selection, Shape},
};
use crate::base::{Code, Refusal, limits, text};

/// The totals from `from` up to where the next band starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    /// The first band has none, and takes every total below the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub from: Option<i32>,
    pub label: String,
}

/// A band as the GM sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct BandView {
    pub label: String,
    /// What falls in it: "7–9", or "Two sixes".
    pub range: String,
    /// Its lowest total. Null for the first band, and for the critical.
    pub from: Option<i32>,
    /// Whether it is the band for two or more dice on their highest face, which comes last.
    pub critical: bool,
}

/// A saved roll's bands. They are numbered from 0, with the critical last.
#[derive(Clone, Copy, Default)]
pub(super) struct Bands<'a> {
    pub by_total: &'a [Band],
    pub critical: Option<&'a str>,
}

impl<'a> Bands<'a> {
    pub fn len(self) -> usize {
        self.by_total.len() + usize::from(self.critical.is_some())
    }

    pub fn place_of(self, total: i64, is_critical: bool) -> Option<usize> {
        if is_critical && self.critical.is_some() {
            return Some(self.by_total.len());
        }
        self.by_total.iter().rposition(|band| band.from.is_none_or(|from| total >= from.into()))
    }

    pub fn label(self, place: usize) -> &'a str {
        let label = self.by_total.get(place).map(|band| band.label.as_str());
        label.or(self.critical).unwrap_or_default()
    }

    pub fn check(self) -> Result<(), Refusal> {
        text::check_limit("bands", self.len().saturating_sub(1), limits::BANDS)?;
        for place in 0..self.len() {
            text::within("A band's outcome", self.label(place), limits::NAME)?;
        }
        if self.by_total.first().is_some_and(|first| first.from.is_some()) {
            return Code::Invalid
                .refuse("The first band takes every total below the second, so it has no start.");
        }
        let starts = self.by_total.windows(2).map(|pair| (pair[0].from, pair[1].from));
        match starts.into_iter().find(|(lower, higher)| lower >= higher) {
            None => Ok(()),
            Some((Some(lower), Some(higher))) => Code::Invalid.refuse(format!(
                "Each band must start above the one before it, and {higher} is not above {lower}."
            )),
            Some(_) => Code::Invalid.refuse("Each band but the first needs a total to start from."),
        }
    }

    pub fn views(self, line: Option<&DiceLine>) -> Vec<BandView> {
        let (least, most) = line.and_then(DiceLine::fixed_range).unzip();
        let by_total = self.by_total.iter().enumerate().map(|(place, Band { from, label })| {
            let next = self.by_total.get(place + 1).and_then(|next| next.from);
            let (low, high) = (from.map(i64::from), next.map(|next| i64::from(next) - 1));
            let range = match (low.or(least), high.or(most)) {
                (Some(least), Some(most)) if least > most => range(low, high),
                (low, high) => range(low, high),
            };
            BandView { label: label.clone(), range, from: *from, critical: false }
        });
        let critical = self.critical.map(|label| {
            let range = match line.and_then(DiceLine::lone_pool).map(|pool| pool.shape) {
                Some(Shape::Numbered(6)) => "Two sixes".into(),
                Some(Shape::Numbered(sides)) => format!("Two {sides}s"),
                _ => "Two top faces".into(),
            };
            BandView { label: label.into(), range, from: None, critical: true }
        });
        by_total.chain(critical).collect()
    }
}

fn range(low: Option<i64>, high: Option<i64>) -> String {
    match (low.map(text::signed), high.map(text::signed)) {
        (None, None) => "Any total".into(),
        (None, Some(high)) => format!("{high} or less"),
        (Some(low), None) => format!("{low} or more"),
        (Some(low), Some(high)) if low == high => low,
        (Some(low), Some(high)) if low.starts_with('−') => format!("{low} to {high}"),
        (Some(low), Some(high)) => format!("{low}–{high}"),
    }
}

impl DiceLine {
    /// The least and greatest totals of a line that keeps one die, however many are rolled.
    fn fixed_range(&self) -> Option<(i64, i64)> {
        let pool = self.lone_pool().filter(|pool| pool.target.is_none() && !pool.is_subtracted)?;
        match (pool.shape, pool.as_rolled().selection) {
            (Shape::Numbered(sides), Some(Selection::Keep(_, 1))) => {
                Some((self.bonus + 1, self.bonus + i64::from(sides)))
            }
            _ => None,
        }
    }
}
