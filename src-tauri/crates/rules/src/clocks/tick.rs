//! Ticking, and all that follows from a clock filling.

use std::collections::VecDeque;

use super::{Clock, ClockKind, Dial, Effect, Visibility};
use crate::{Code, Id, Record, Refusal, Thing, shelf::Shelf, text};

impl Clock {
    fn moved(&self, was: Dial) -> String {
        let (name, Dial { filled, segments }) = (&self.name, self.dial);
        let ([first, second], left) = (&self.sides, segments - filled);
        match self.kind {
            ClockKind::Progress => self.dial.moved(was, name),
            ClockKind::Countdown if left == 0 => format!("{name} runs out."),
            ClockKind::Countdown => format!("{name} has {left} left."),
            ClockKind::TugOfWar if left == 0 => format!("{name} goes to {first}."),
            ClockKind::TugOfWar if filled == 0 => format!("{name} goes to {second}."),
            ClockKind::TugOfWar => format!("{name}: {first} {filled}, {second} {left}."),
        }
    }
}

impl Shelf<Clock> {
    pub fn tick(&mut self, record: &mut Record, id: &Id, by: i64) -> Result<(), Refusal> {
        record.named(format!("{} {}", verb(by), self.get(id)?.name));
        self.turn(record, id, by)
    }

    pub fn tick_group(&mut self, record: &mut Record, group: &str, by: i64) -> Result<(), Refusal> {
        let members = self.in_use().filter(|clock| clock.group == group);
        let members: Vec<Id> = members.map(|clock| clock.id.clone()).collect();
        if members.is_empty() || group.is_empty() {
            return Code::NotFound.refuse(format!(
                "No clock is in a group named “{}”. Check its name.",
                text::clip(group)
            ));
        }
        record.named(format!("{} all of {group}", verb(by)));
        members.iter().try_for_each(|id| self.turn(record, id, by))
    }

    /// It ends, because ticks only go forward along links, and a clock fires only as it fills.
    pub(super) fn turn(&mut self, record: &mut Record, id: &Id, by: i64) -> Result<(), Refusal> {
        let mut due = VecDeque::from([(id.clone(), by)]);
        while let Some((id, by)) = due.pop_front() {
            let clock = self.edit(&id)?;
            let was = clock.dial;
            clock.dial = was.ticked(by);
            if clock.dial == was {
                continue;
            }
            clock.tell(record, Visibility::Shown, clock.moved(was));
            if !clock.dial.is_full() {
                continue;
            }
            let links = clock.links.clone();
            self.cross_the_line(record, &id)?;
            for link in links {
                match link.effect {
                    _ if self.get(&link.to)?.archived => {}
                    Effect::Reveal => self.edit(&link.to)?.reveal(record, Visibility::Shown),
                    Effect::Tick => due.push_back((link.to, 1)),
                }
            }
        }
        Ok(())
    }

    fn cross_the_line(&mut self, record: &mut Record, id: &Id) -> Result<(), Refusal> {
        let race = &self.get(id)?.race;
        let Some(latest) = self.runners(race, true).map(|clock| clock.finished).max() else {
            return Ok(());
        };
        self.edit(id)?.finished = latest.saturating_add(1);
        let clock = self.get(id)?;
        let wins = |for_gm| self.standing(clock, for_gm).is_some_and(|race| race.won);
        // The table is told of the race that it can see, whatever hidden runners have done.
        if wins(false) || wins(true) {
            let line = format!("{} wins the race.", clock.name);
            record.tell_of(Thing::Clock(id.clone()), wins(false), line);
        }
        Ok(())
    }
}

fn verb(by: i64) -> &'static str {
    if by < 0 { "wind back" } else { "tick" }
}
