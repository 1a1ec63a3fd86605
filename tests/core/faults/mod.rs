//! Kills, failing disks, limits and spoilt input.

mod disks;
#[cfg(unix)]
mod everything;
mod kills;
mod limits;
mod rescue;
mod spoilt;

/// CI runs each long trial in a quick form. `OBVERSE_TRIALS=40` makes it forty times as long.
fn trials(quick: u64) -> u64 {
    quick * std::env::var("OBVERSE_TRIALS").map_or(1, |times| times.parse().unwrap())
}
