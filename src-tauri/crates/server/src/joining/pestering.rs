//! How much each device without a seat may ask in a minute.

use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

const MINUTE: Duration = Duration::from_secs(60);

/// What one device has done in the minute that began with its first request.
pub(super) struct Tally {
    since: Instant,
    pub wrong_codes: u32,
    pub seats_asked: u32,
    requests: u32,
}

impl Tally {
    /// Even the right code is then refused, or guessing could go on.
    fn is_spent(&self) -> bool {
        self.wrong_codes >= 10 || self.requests > 120
    }

    pub fn may_ask_for_a_seat(&self) -> bool {
        self.seats_asked < 12
    }
}

#[derive(Default)]
pub(crate) struct Pestering(HashMap<IpAddr, Tally>);

impl Pestering {
    /// Counts a request. There is no tally for a device that has used up its minute.
    pub(super) fn count(&mut self, device: IpAddr, now: Instant) -> Option<&mut Tally> {
        self.0.retain(|_, tally| now.duration_since(tally.since) < MINUTE);
        let fresh = Tally { since: now, wrong_codes: 0, seats_asked: 0, requests: 0 };
        let tally = self.0.entry(device).or_insert(fresh);
        tally.requests = tally.requests.saturating_add(1);
        (!tally.is_spent()).then_some(tally)
    }
}

#[test]
fn a_guesser_waits_a_minute_and_holds_up_nobody_else() {
    let (guesser, other, start) = ([10, 0, 0, 1].into(), [10, 0, 0, 2].into(), Instant::now());
    let mut all = Pestering::default();
    all.count(guesser, start).unwrap().wrong_codes = 10;
    assert!(all.count(guesser, start + MINUTE / 2).is_none());
    assert!(all.count(other, start + MINUTE / 2).is_some());
    assert!(all.count(guesser, start + MINUTE).is_some());
}
