//! Ticking, and all that follows from a clock filling.

use std::collections::{BTreeSet, VecDeque};

use super::{Clock, ClockKind, Dial, Effect, Shape, Visibility, finish::Finishes, tracker};
use crate::base::{Code, Collection, EffectsDraft, Fact, Id, Refusal, text};

impl Clock {
    fn moved(&self, was: Dial) -> String {
        let (name, Dial { filled, segments }) = (&self.name, self.dial);
        let ([first, second], left) = (&self.sides, segments - filled);
        match self.kind {
            _ if self.shape == Shape::Track && left > 0 => {
                let verb = tracker::rises_or_falls(filled > was.filled);
                format!("{name} {verb} to {filled} of {segments}.")
            }
            ClockKind::Progress => self.dial.moved(was, name),
            ClockKind::Countdown if left == 0 => format!("{name} runs out."),
            ClockKind::Countdown => format!("{name} has {left} left."),
            ClockKind::TugOfWar if left == 0 => format!("{name} goes to {first}."),
            ClockKind::TugOfWar if filled == 0 => format!("{name} goes to {second}."),
            ClockKind::TugOfWar => format!("{name}: {first} {filled}, {second} {left}."),
        }
    }

    fn log_move(&self, effects: &mut EffectsDraft, was: Dial) {
        self.log(effects, Visibility::Shown, self.dial.fact(was, &self.id), self.moved(was));
    }

    /// Empty, or level for a tug-of-war.
    pub(super) fn starting_dial(&self) -> Dial {
        let filled = if self.kind == ClockKind::TugOfWar { self.dial.segments / 2 } else { 0 };
        Dial { filled, ..self.dial }
    }

    /// It carries the ticks that were left over, short of filling again.
    pub(super) fn start_again(&mut self, effects: &mut EffectsDraft, left_over: i64) {
        let start = self.starting_dial();
        self.dial = start.ticked(left_over.min(start.room() as i64 - 1));
        let (name, Dial { filled, segments }) = (&self.name, self.dial);
        let line = match self.kind {
            _ if self.dial == start => format!("{name} starts again."),
            ClockKind::Countdown => format!("{name} starts again, with {} left.", self.dial.room()),
            _ => format!("{name} starts again at {filled} of {segments}."),
        };
        let fact = Fact::about("clock_restarted", &self.id).with([filled, segments]);
        self.log(effects, Visibility::Shown, fact, line);
    }
}

impl Collection<Clock> {
    pub fn tick(&mut self, effects: &mut EffectsDraft, id: &Id, by: i64) -> Result<(), Refusal> {
        effects.set_undo_label(format!("{} {}", verb(by), self.get(id)?.name));
        self.advance(effects, id, by)
    }

    /// The clock with this shortcut number. Every clock in use counts, hidden or not, in the GM's
    /// order. Counters and tracks have none.
    pub fn numbered(&self, number: i64) -> Result<&Id, Refusal> {
        let Ok(place @ 1..=9) = usize::try_from(number) else {
            return Code::Invalid
                .refuse("A clock's shortcut number is 1 to 9. Choose one of those.");
        };
        let mut clocks = self.in_use().filter(|clock| clock.shape.is_clock());
        let clock = clocks.nth(place - 1).map(|clock| &clock.id);
        clock.ok_or_else(|| Code::NotFound.because(format!("No clock has the number {number}.")))
    }

    pub fn tick_group(
        &mut self,
        effects: &mut EffectsDraft,
        group: &str,
        by: i64,
    ) -> Result<(), Refusal> {
        let members: Vec<Id> = self.members(group)?.iter().map(|clock| clock.id.clone()).collect();
        effects.set_undo_label(format!("{} all of {group}", verb(by)));
        let mut cascade = Cascade::default();
        members.iter().try_for_each(|id| cascade.tick(self, effects, id, by))
    }

    pub(super) fn members(&self, group: &str) -> Result<Vec<&Clock>, Refusal> {
        let members: Vec<&Clock> = self.in_use().filter(|clock| clock.group == group).collect();
        if members.is_empty() || group.is_empty() {
            return Code::NotFound.refuse(format!(
                "No clock is in a group named “{}”. Check its name.",
                text::clip(group)
            ));
        }
        Ok(members)
    }

    pub(super) fn advance(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        by: i64,
    ) -> Result<(), Refusal> {
        Cascade::default().tick(self, effects, id, by)
    }
}

/// The ticks of one action, and those that its links add. It ends, because links only tick forward
/// and a clock that repeats fills once at most.
#[derive(Default)]
pub(super) struct Cascade {
    due: VecDeque<(Id, i64)>,
    finishes: Finishes,
    pub filled: BTreeSet<Id>,
}

impl Cascade {
    pub fn tick(
        &mut self,
        clocks: &mut Collection<Clock>,
        effects: &mut EffectsDraft,
        id: &Id,
        by: i64,
    ) -> Result<(), Refusal> {
        self.due.push_back((id.clone(), by));
        self.run(clocks, effects)
    }

    pub fn resized_to_full(
        &mut self,
        clocks: &mut Collection<Clock>,
        effects: &mut EffectsDraft,
        id: &Id,
        was: Dial,
    ) -> Result<(), Refusal> {
        clocks.get(id)?.log_move(effects, was);
        self.fill(clocks, effects, id, 0)?;
        self.run(clocks, effects)
    }

    fn run(
        &mut self,
        clocks: &mut Collection<Clock>,
        effects: &mut EffectsDraft,
    ) -> Result<(), Refusal> {
        while let Some((id, mut by)) = self.due.pop_front() {
            let clock = clocks.edit(&id)?;
            if clock.shape == Shape::Counter {
                clock.count_by(effects, by);
                continue;
            }
            let (was, room) = (clock.dial, clock.dial.room() as i64);
            if clock.repeats && self.filled.contains(&id) {
                by = by.min(room - 1);
            }
            clock.dial = was.ticked(by);
            if clock.dial == was {
                continue;
            }
            clock.log_move(effects, was);
            if clock.dial.is_full() {
                self.fill(clocks, effects, &id, by - room)?;
            } else if was.is_full() {
                clock.give_up_place_unless_full();
                self.finishes.recount(&clock.race);
            }
        }
        Ok(())
    }

    fn fill(
        &mut self,
        clocks: &mut Collection<Clock>,
        effects: &mut EffectsDraft,
        id: &Id,
        left_over: i64,
    ) -> Result<(), Refusal> {
        self.filled.insert(id.clone());
        self.finishes.record(clocks, effects, id)?;
        let clock = clocks.edit(id)?;
        if clock.repeats {
            clock.start_again(effects, left_over);
        }
        for link in clock.links.clone() {
            match link.effect {
                _ if clocks.get(&link.to)?.archived => {}
                Effect::Reveal => self.finishes.reveal(clocks.edit(&link.to)?, effects),
                Effect::Tick => self.due.push_back((link.to, 1)),
            }
        }
        Ok(())
    }
}

pub(super) fn verb(by: i64) -> &'static str {
    if by < 0 { "wind back" } else { "tick" }
}
