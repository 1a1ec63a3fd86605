//! How much one phone may add to a campaign in an hour. Real play comes nowhere near it.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use obverse_rules::{Code, Refusal, limits};

use crate::platform::Seat;

const HOUR: Duration = Duration::from_secs(60 * 60);

/// What a seat has used in the hour that began with its first move.
pub(super) struct Allowance {
    since: Instant,
    pub steps: u32,
    pub bytes: u64,
}

#[derive(Default)]
pub(super) struct Allowances(HashMap<Seat, Allowance>);

impl Allowances {
    /// Refuses a seat that has used up its hour.
    pub fn claim(&mut self, seat: &Seat, now: Instant) -> Result<&mut Allowance, Refusal> {
        self.0.retain(|_, used| now.duration_since(used.since) < HOUR);
        let used =
            self.0.entry(seat.clone()).or_insert(Allowance { since: now, steps: 0, bytes: 0 });
        if used.steps >= limits::SEAT_STEPS || used.bytes >= limits::SEAT_BYTES {
            let minutes = (HOUR - now.duration_since(used.since)).as_secs().div_ceil(60);
            return Code::Limit.refuse(format!(
                "This seat has changed as much as one may in an hour. It can move again in {minutes} min, and the GM can move for it until then."
            ));
        }
        Ok(used)
    }
}

#[test]
fn an_allowance_comes_back_after_an_hour() {
    let (seat, start) =
        (Seat { campaign: "harbour".into(), player: Some("north".into()) }, Instant::now());
    let mut all = Allowances::default();
    all.claim(&seat, start).unwrap().bytes = limits::SEAT_BYTES;
    assert!(all.claim(&seat, start + HOUR / 2).is_err_and(|why| why.message.contains("30 min")));
    assert!(all.claim(&seat, start + HOUR).is_ok());
}
