//! The exact odds of a line, and of each of its bands.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    DiceLine,
    pool::{End, Pool},
    saved::Recipe,
    spread::{Spread, Work},
};
use crate::base::{Code, Refusal, limits};

/// A line with more totals than this has them left out of its odds.
const MOST_TOTALS: usize = 5_000;

/// Chances, as fractions of 1.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct RollOdds {
    /// The chance of each of the saved roll's bands.
    pub bands: Vec<f64>,
    pub least: i64,
    pub most: i64,
    pub mean: f64,
    /// Each total that can come up, from the least. Empty if there are over 5,000.
    pub totals: Vec<TotalOdds>,
}

/// The chance of one total.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct TotalOdds {
    pub total: i64,
    pub chance: f64,
    /// The chance of this total or a higher one.
    pub at_least: f64,
}

/// What the later pools and the bands need to know of a roll, besides its total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The room that is left in the tray for dice that explode.
    spare: usize,
    /// How many dice count towards a critical, up to 2.
    critical_dice: usize,
}

/// One way for a pool to fall: how many dice show their highest face, and how many do not.
struct Split {
    tops: usize,
    others: usize,
    chance: f64,
}

impl Recipe<'_> {
    pub fn odds(&self) -> Result<RollOdds, Refusal> {
        if !self.line.has_total() {
            return Code::Invalid.refuse("Coins have no total. Each is heads half the time.");
        }
        let (work, mut all) = (&mut Work::default(), Spread::default());
        let mut bands = vec![0.0; self.bands.len()];
        for (state, spread) in self.line.spreads(self.bands.critical.is_some(), work)? {
            all.mix(&spread, 0, 1.0, work)?;
            for (total, chance) in spread.totals() {
                let band = self.bands.place_of(total, state.critical_dice > 1);
                band.into_iter().for_each(|band| bands[band] += chance);
            }
        }
        let mut totals: Vec<TotalOdds> = all
            .totals()
            .map(|(total, chance)| TotalOdds { total, chance, at_least: 1.0 })
            .collect();
        let mut above = 0.0;
        for odds in totals.iter_mut().skip(1).rev() {
            above += odds.chance;
            odds.at_least = short_of_certain(above);
        }
        // Only a certain band gives exactly 1, however its sum is rounded.
        let possible = bands.iter().filter(|chance| **chance > 0.0).count();
        for chance in bands.iter_mut().filter(|chance| **chance > 0.0) {
            let is_certain = possible == 1 && !self.bands.by_total.is_empty();
            *chance = if is_certain { 1.0 } else { short_of_certain(*chance) };
        }
        let total = |odds: Option<&TotalOdds>| odds.map_or(0, |odds| odds.total);
        Ok(RollOdds {
            bands,
            least: total(totals.first()),
            most: total(totals.last()),
            mean: totals.iter().map(|odds| odds.total as f64 * odds.chance).sum(),
            totals: if totals.len() > MOST_TOTALS { Vec::new() } else { totals },
        })
    }
}

fn short_of_certain(chance: f64) -> f64 {
    chance.min(1.0 - f64::EPSILON)
}

impl DiceLine {
    /// The totals that go with each state in which the roll can end.
    fn spreads(
        &self,
        has_critical: bool,
        work: &mut Work,
    ) -> Result<BTreeMap<State, Spread>, Refusal> {
        let start = State { spare: limits::POOL.saturating_sub(self.pieces()), critical_dice: 0 };
        let mut states = BTreeMap::from([(start, Spread::certain(self.bonus))]);
        for (place, pool) in self.pools.iter().enumerate() {
            let more_explode = self.pools[place + 1..].iter().any(|pool| pool.explodes);
            let mut odds = PoolOdds::new(pool.as_rolled());
            let mut next: BTreeMap<State, Spread> = BTreeMap::new();
            for (before, so_far) in &states {
                let mut added: BTreeMap<State, Spread> = BTreeMap::new();
                for split in odds.splits(before.spare) {
                    let rolled = split.tops + split.others;
                    let critical_dice =
                        before.critical_dice + odds.pool.critical_dice(split.tops, rolled);
                    let after = State {
                        spare: if more_explode {
                            before.spare + odds.pool.count - rolled
                        } else {
                            0
                        },
                        critical_dice: if has_critical { critical_dice.min(2) } else { 0 },
                    };
                    odds.add_to(added.entry(after).or_default(), &split, work)?;
                }
                for (after, added) in added {
                    next.entry(after).or_default().mix(
                        &so_far.plus(&added, work)?,
                        0,
                        1.0,
                        work,
                    )?;
                }
            }
            states = next;
        }
        Ok(states)
    }
}

struct PoolOdds {
    pool: Pool,
    /// What the highest face scores, and each of the others from the lowest.
    top_score: i64,
    other_scores: Vec<i64>,
    /// The sum of no dice that are not on their highest face, of one, of two and so on.
    sums: Vec<Spread>,
}

impl PoolOdds {
    fn new(pool: Pool) -> Self {
        let mut other_scores: Vec<i64> =
            pool.shape.values().into_iter().map(|value| pool.score(value)).collect();
        let top_score = other_scores.pop().unwrap_or_default();
        Self { pool, top_score, other_scores, sums: vec![Spread::certain(0)] }
    }

    fn splits(&self, spare: usize) -> Vec<Split> {
        let (count, top) = (self.pool.count, 1.0 / (self.other_scores.len() + 1) as f64);
        let of_all = |rolled: usize, tops: usize| Split {
            tops,
            others: rolled - tops,
            chance: binomial(rolled, tops, top),
        };
        if !self.pool.explodes {
            return (0..=count)
                .map(|tops| of_all(count, tops))
                .filter(|it| it.chance > 0.0)
                .collect();
        }
        // Exploding dice end once `count` of them have not exploded, or when the tray is full.
        let ended = (0..=spare).map(|tops| {
            let chance = binomial(count - 1 + tops, tops, top) * (1.0 - top);
            Split { tops, others: count, chance }
        });
        let cut_short = (spare + 1..=spare + count).map(|tops| of_all(count + spare, tops));
        ended.chain(cut_short).collect()
    }

    fn add_to(&mut self, all: &mut Spread, split: &Split, work: &mut Work) -> Result<(), Refusal> {
        let Split { tops, others, chance } = *split;
        let (end, kept) = self.pool.kept_of(tops + others);
        let kept_tops =
            if end == End::Highest { kept.min(tops) } else { kept.saturating_sub(others) };
        let (shift, kept_others) = (self.top_score * kept_tops as i64, kept - kept_tops);
        if kept_others > 0 && kept_others < others {
            return all.mix(&self.best_of(others, kept_others, end, work)?, shift, chance, work);
        }
        while let Some(last) = self.sums.last().filter(|_| self.sums.len() <= kept_others) {
            self.sums.push(last.plus(&Spread::die(&self.other_scores), work)?);
        }
        all.mix(&self.sums[kept_others], shift, chance, work)
    }

    /// The sum of the `kept` dice at one end of `count`, none of them on its highest face. It
    /// goes through the faces from that end, asking how many of the dice left show each.
    fn best_of(
        &self,
        count: usize,
        kept: usize,
        end: End,
        work: &mut Work,
    ) -> Result<Spread, Refusal> {
        let mut scores = self.other_scores.clone();
        if end == End::Lowest {
            scores.reverse();
        }
        // By how many dice have been placed. Once `kept` have, the rest make no difference.
        let mut by_placed = vec![Spread::default(); kept + 1];
        by_placed[0] = Spread::certain(0);
        for (later_faces, score) in scores.into_iter().enumerate().rev() {
            let this_face = 1.0 / (later_faces + 1) as f64;
            for placed in (0..kept).rev() {
                let (so_far, left) = (std::mem::take(&mut by_placed[placed]), count - placed);
                let chances = binomials(left, this_face);
                work.spend(8 * left)?;
                for showing in 0..=kept - placed {
                    let fills = placed + showing == kept;
                    let chance =
                        if fills { chances[showing..].iter().sum() } else { chances[showing] };
                    by_placed[placed + showing].mix(
                        &so_far,
                        score * showing as i64,
                        chance,
                        work,
                    )?;
                }
            }
        }
        Ok(by_placed.pop().unwrap_or_default())
    }
}

/// The chance of exactly `hits` in `tries`.
fn binomial(tries: usize, hits: usize, chance: f64) -> f64 {
    binomials(tries, chance).get(hits).copied().unwrap_or_default()
}

/// The chance of no hit in `tries`, of one, of two and so on.
fn binomials(tries: usize, chance: f64) -> Vec<f64> {
    let mut ways = 1.0;
    let each = (0..=tries).map(|hits| {
        let exactly = ways * chance.powi(hits as i32) * (1.0 - chance).powi((tries - hits) as i32);
        ways *= (tries - hits) as f64 / (hits + 1) as f64;
        exactly
    });
    each.collect()
}
