//! The chance of each total, and the arithmetic that combines such chances.

use crate::base::{Code, Refusal};

/// How many steps of arithmetic one line's odds may take. The desk waits while they are worked out.
const MOST_WORK: usize = 12_000_000;

/// The work done so far. Each piece is counted before it is done.
#[derive(Default)]
pub(super) struct Work(usize);

impl Work {
    pub fn spend(&mut self, steps: usize) -> Result<(), Refusal> {
        self.0 = self.0.saturating_add(steps);
        if self.0 > MOST_WORK {
            return Code::Limit.refuse(
                "These dice can fall in too many ways to work out exact odds quickly. They can still be rolled.",
            );
        }
        Ok(())
    }
}

/// The chance of each total from `least` upwards. The chances may come to less than 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Spread {
    least: i64,
    chances: Vec<f64>,
}

impl Spread {
    pub fn certain(total: i64) -> Self {
        Self { least: total, chances: vec![1.0] }
    }

    /// One die, on which each of these scores is as likely as any other.
    pub fn die(scores: &[i64]) -> Self {
        let least = scores.iter().copied().min().unwrap_or_default();
        let mut die = Self { least, chances: vec![0.0] };
        for score in scores {
            die.cover(*score, 1)[0] += 1.0 / scores.len() as f64;
        }
        die
    }

    /// Each total that can come up, with its chance.
    pub fn totals(&self) -> impl Iterator<Item = (i64, f64)> {
        (self.least..).zip(self.chances.iter().copied()).filter(|(_, chance)| *chance > 0.0)
    }

    /// The chances of `count` totals from `least`, which are first made room for.
    fn cover(&mut self, least: i64, count: usize) -> &mut [f64] {
        if self.chances.is_empty() {
            self.least = least;
        } else if least < self.least {
            self.chances.splice(0..0, (least..self.least).map(|_| 0.0));
            self.least = least;
        }
        let start = (least - self.least) as usize;
        self.chances.resize(self.chances.len().max(start + count), 0.0);
        &mut self.chances[start..start + count]
    }

    /// Adds `other`'s chances, times `weight`, with its totals raised by `shift`.
    pub fn mix(
        &mut self,
        other: &Self,
        shift: i64,
        weight: f64,
        work: &mut Work,
    ) -> Result<(), Refusal> {
        if other.chances.is_empty() || weight == 0.0 {
            return Ok(());
        }
        let held = self.chances.len();
        let moved = if other.least + shift < self.least { held / 8 } else { 0 };
        work.spend(other.chances.len() + moved + 8)?;
        let own = self.cover(other.least + shift, other.chances.len());
        own.iter_mut().zip(&other.chances).for_each(|(own, chance)| *own += chance * weight);
        Ok(())
    }

    /// The sum of a total from each.
    pub fn plus(&self, other: &Self, work: &mut Work) -> Result<Self, Refusal> {
        let mut pair = [self, other];
        pair.sort_by_key(|spread| spread.chances.len());
        let [narrow, wide] = pair;
        if narrow.chances.len() > 4 && narrow.chances.iter().all(|it| *it == narrow.chances[0]) {
            return wide.plus_even(narrow, work);
        }
        let mut sum = Self::default();
        for (total, chance) in narrow.totals() {
            sum.mix(wide, total, chance, work)?;
        }
        Ok(sum)
    }

    /// The same as `plus` for an ordinary die, in a time that does not grow with its sides. Each
    /// new chance is the sum of a window of old ones: the end of one block and the start of the
    /// next. A running sum would need subtraction, which loses the smallest chances.
    fn plus_even(&self, die: &Self, work: &mut Work) -> Result<Self, Refusal> {
        let (width, each) = (die.chances.len(), die.chances[0]);
        work.spend(2 * (self.chances.len() + width))?;
        let mut chances = vec![0.0; self.chances.len() + width - 1];
        for (start, block) in (0..).step_by(width).zip(self.chances.chunks(width)) {
            let mut sum = 0.0;
            for place in 0..width {
                sum += block.get(place).unwrap_or(&0.0) * each;
                chances[start + place] += sum;
            }
            sum = 0.0;
            for place in (1..block.len()).rev() {
                sum += block[place] * each;
                chances[start + width + place - 1] += sum;
            }
        }
        Ok(Self { least: self.least + die.least, chances })
    }
}
