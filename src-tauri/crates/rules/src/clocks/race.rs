//! Clocks that compete to fill first.

use std::collections::HashMap;

use super::{Clock, RaceView, Visibility};
use crate::base::Collection;

/// A race, as far as one viewer can follow it.
#[derive(Default)]
pub(super) struct Race<'a> {
    runners: usize,
    first: Option<&'a Clock>,
}

/// Every race, by name.
pub(super) type Races<'a> = HashMap<&'a str, Race<'a>>;

impl<'a> Race<'a> {
    fn add(&mut self, runner: &'a Clock) {
        self.runners += 1;
        if runner.has_finished() && self.first.is_none_or(|first| runner.finished < first.finished)
        {
            self.first = Some(runner);
        }
    }

    /// A clock's place in it. The table is not told of a race unless it can see a second clock in it.
    pub fn standing(&self, clock: &Clock, for_gm: bool) -> Option<RaceView> {
        let contested = self.runners > 1;
        (clock.is_running(for_gm) && (for_gm || contested)).then(|| RaceView {
            name: clock.race.clone(),
            won: contested && self.first.is_some_and(|first| first.id == clock.id),
        })
    }
}

impl Clock {
    /// Whether it is in a race, and this viewer can follow its progress. An archived clock stays in
    /// if it has a place, so that its win does not pass to another.
    pub(super) fn is_running(&self, for_gm: bool) -> bool {
        !self.race.is_empty()
            && (!self.archived || (self.finished > 0 && self.has_finished()))
            && (for_gm || self.visibility == Visibility::Shown)
    }

    pub(super) fn has_finished(&self) -> bool {
        self.dial.is_full() || (self.repeats && self.finished > 0)
    }

    pub(super) fn give_up_place_unless_full(&mut self) {
        if !self.has_finished() {
            self.finished = 0;
        }
    }
}

impl Collection<Clock> {
    pub(super) fn races(&self, for_gm: bool) -> Races<'_> {
        let mut races = Races::new();
        for runner in self.iter().filter(|clock| clock.is_running(for_gm)) {
            races.entry(&runner.race).or_default().add(runner);
        }
        races
    }
}
