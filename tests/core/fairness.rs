//! Pearson's test on seeded runs. A fair source stays under each bound 999 times in 1,000.

use obverse_rules::{Die, flip::Coin};

use crate::support::seeded;

const THROWS: usize = 60_000;

/// Over single throws and over pairs in a row, which a source with a pattern would fail.
fn assert_fair(sides: usize, bounds: [f64; 2], mut throw: impl FnMut() -> usize) {
    for (run, bound) in (1..).zip(bounds) {
        let mut counts = vec![0.0; sides.pow(run)];
        for _ in 0..THROWS {
            counts[(0..run).fold(0, |cell, _| cell * sides + throw())] += 1.0;
        }
        let expected = THROWS as f64 / counts.len() as f64;
        let deviation = |count: &f64| (count - expected).powi(2) / expected;
        let chi_squared: f64 = counts.iter().map(deviation).sum();
        assert!(chi_squared < bound, "{sides} sides: {counts:?}");
    }
}

#[test]
fn every_die_is_fair() {
    let bounds = [[16.3, 37.7], [20.5, 66.6], [24.3, 103.4], [27.9, 148.2], [31.3, 201.0]];
    let mut random = seeded(1);
    for (die, bounds) in Die::ALL.into_iter().zip(bounds) {
        assert_fair(die.sides().into(), bounds, || usize::from(die.roll(&mut random)) - 1);
    }
}

#[test]
fn the_coin_is_fair() {
    let mut random = seeded(1);
    assert_fair(2, [10.8, 16.3], || Coin::flip(&mut random) as usize);
}
