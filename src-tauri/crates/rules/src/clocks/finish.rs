//! Who finishes a race, and in which order, while one tick runs through linked clocks.

use std::collections::HashMap;

use super::{Clock, Visibility};
use crate::base::{Collection, EffectsDraft, Fact, Id, ItemRef, Refusal};

/// The runners of a race that one viewer can follow.
#[derive(Default)]
struct Runners {
    all: usize,
    full: usize,
}

impl Runners {
    fn add(&mut self, runner: &Clock) {
        self.all += 1;
        self.full += usize::from(runner.has_finished());
    }

    fn has_one_finisher(&self) -> bool {
        self.all > 1 && self.full == 1
    }
}

#[derive(Default)]
struct Tally {
    last_place: u32,
    for_gm: Runners,
    for_table: Runners,
}

impl Tally {
    fn of(clocks: &Collection<Clock>, race: &str) -> Self {
        let mut tally = Self::default();
        for runner in clocks.iter().filter(|clock| clock.race == race && clock.is_running(true)) {
            tally.last_place = tally.last_place.max(runner.finished);
            tally.for_gm.add(runner);
            if runner.is_running(false) {
                tally.for_table.add(runner);
            }
        }
        tally
    }
}

/// A tally of each race that the tick has reached. Counting again for every clock that fills would
/// take time that grows with the square of a chain's length.
#[derive(Default)]
pub(super) struct Finishes(HashMap<String, Tally>);

impl Finishes {
    /// Gives a clock that has just filled its place, and says so if it won.
    pub fn record(
        &mut self,
        clocks: &mut Collection<Clock>,
        effects: &mut EffectsDraft,
        id: &Id,
    ) -> Result<(), Refusal> {
        let clock = clocks.get(id)?;
        if !clock.is_running(true) || clock.archived || (clock.repeats && clock.finished > 0) {
            return Ok(());
        }
        let is_shown = clock.is_running(false);
        let tally = (self.0.entry(clock.race.clone()))
            .and_modify(|tally| {
                tally.for_gm.full += 1;
                tally.for_table.full += usize::from(is_shown);
            })
            .or_insert_with(|| Tally::of(clocks, &clock.race));
        tally.last_place = tally.last_place.saturating_add(1);
        // The table's winner is the first shown clock to fill, even if a hidden one filled earlier.
        let wins_for_table = is_shown && tally.for_table.has_one_finisher();
        if wins_for_table || tally.for_gm.has_one_finisher() {
            let line = format!("{} wins the race.", clock.name);
            let fact = Fact::about("race_won", id);
            effects.log_about(ItemRef::Clock(id.clone()), wins_for_table, fact, line);
        }
        clocks.edit(id)?.finished = tally.last_place;
        Ok(())
    }

    /// Forgets a race's tally, after one of its runners was wound back from full.
    pub fn recount(&mut self, race: &str) {
        self.0.remove(race);
    }

    /// Reveals a clock, which may bring a new runner into the table's race.
    pub fn reveal(&mut self, clock: &mut Clock, effects: &mut EffectsDraft) {
        let was_shown = clock.is_running(false);
        clock.reveal(effects, Visibility::Shown);
        if let Some(tally) = self.0.get_mut(&clock.race).filter(|_| !was_shown) {
            tally.for_table.add(clock);
        }
    }
}

impl Collection<Clock> {
    /// A clock that enters a race already full comes behind all that have finished.
    pub(super) fn join_race(&mut self, effects: &mut EffectsDraft, id: &Id) -> Result<(), Refusal> {
        let clock = self.get(id)?;
        if clock.dial.is_full() && clock.finished == 0 {
            Finishes::default().record(self, effects, id)?;
        }
        Ok(())
    }
}
