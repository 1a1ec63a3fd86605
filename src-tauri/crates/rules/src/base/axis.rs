//! A trait card: an axis from d4, the trait's absence, to d10, its full force.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Code, Die, Refusal, text};

const AXIS: [Die; 4] = [Die::D4, Die::D6, Die::D8, Die::D10];

/// The two ends of an axis, written "GREED/generosity".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Poles {
    /// The trait, at d10.
    pub high: String,
    /// Its absence, at d4.
    pub low: String,
}

impl fmt::Display for Poles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stroke = if self.low.is_empty() { "" } else { "/" };
        write!(f, "{}{stroke}{}", self.high, self.low)
    }
}

impl Poles {
    pub(crate) fn is_whole(&self) -> bool {
        !self.high.is_empty() && !self.low.is_empty()
    }

    /// Changes the poles that are given. "GREED/generosity" as the high pole alone fills both.
    pub(crate) fn write(
        &mut self,
        high: Option<String>,
        low: Option<String>,
    ) -> Result<(), Refusal> {
        let both = high.as_deref().and_then(|high| high.split_once('/'));
        let (high, low) = match both {
            Some((high, low_too)) if low.is_none() => (Some(high), Some(low_too)),
            _ => (high.as_deref(), low.as_deref()),
        };
        for (pole, typed) in [(&mut self.high, high), (&mut self.low, low)] {
            if let Some(typed) = typed {
                *pole = text::optional_name("One end of a card", typed)?;
            }
        }
        Ok(())
    }

    /// Whether either pole shares a word, or a word's stem, with the same pole of `other`.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        alike(&self.high, &other.high) || alike(&self.low, &other.low)
    }
}

pub(crate) fn on_axis(die: Die) -> Result<Die, Refusal> {
    if AXIS.contains(&die) {
        return Ok(die);
    }
    Code::AgainstRules.refuse(format!("A {die} is not on a card's axis. Pick a d4, d6, d8 or d10."))
}

fn alike(one: &str, other: &str) -> bool {
    const STEM: usize = 5;
    const FILLER: [&str; 8] = ["a", "and", "for", "in", "no", "of", "the", "to"];
    let stems = |pole: &str| -> Vec<String> {
        pole.to_lowercase()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty() && !FILLER.contains(word))
            .map(|word| word.chars().take(STEM).collect())
            .collect()
    };
    let others = stems(other);
    stems(one).iter().any(|stem| others.contains(stem))
}
