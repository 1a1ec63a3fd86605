use rand::{Rng, RngExt};

/// The only source of chance that the rules use. Results are stored; the source never is.
pub trait Chance {
    /// A fair pick from `0..count`; 0 when there is nothing to pick from.
    fn below(&mut self, count: usize) -> usize;
}

impl<R: Rng> Chance for R {
    fn below(&mut self, count: usize) -> usize {
        self.random_range(0..count.max(1))
    }
}
