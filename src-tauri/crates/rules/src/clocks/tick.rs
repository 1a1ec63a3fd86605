//! Ticking, and all that follows from a clock filling.

use std::collections::VecDeque;

use super::{Clock, ClockKind, Dial, Effect, Visibility, finish::Finishes};
use crate::base::{Code, Collection, EffectsDraft, Id, Refusal, text};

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

impl Collection<Clock> {
    pub fn tick(&mut self, effects: &mut EffectsDraft, id: &Id, by: i64) -> Result<(), Refusal> {
        effects.set_undo_label(format!("{} {}", verb(by), self.get(id)?.name));
        self.advance(effects, id, by)
    }

    /// The clock with this shortcut number. Every clock in use counts, hidden or not, in the GM's
    /// order.
    pub fn numbered(&self, number: i64) -> Result<&Id, Refusal> {
        let Ok(place @ 1..=9) = usize::try_from(number) else {
            return Code::Invalid
                .refuse("A clock's shortcut number is 1 to 9. Choose one of those.");
        };
        let clock = self.in_use().nth(place - 1).map(|clock| &clock.id);
        clock.ok_or_else(|| Code::NotFound.because(format!("No clock has the number {number}.")))
    }

    pub fn tick_group(
        &mut self,
        effects: &mut EffectsDraft,
        group: &str,
        by: i64,
    ) -> Result<(), Refusal> {
        let members = self.in_use().filter(|clock| clock.group == group);
        let members: Vec<Id> = members.map(|clock| clock.id.clone()).collect();
        if members.is_empty() || group.is_empty() {
            return Code::NotFound.refuse(format!(
                "No clock is in a group named “{}”. Check its name.",
                text::clip(group)
            ));
        }
        effects.set_undo_label(format!("{} all of {group}", verb(by)));
        members.iter().try_for_each(|id| self.advance(effects, id, by))
    }

    /// Ticks a clock, and follows its links if it fills. The loop ends, because links only tick
    /// forward and fire only when a clock fills.
    pub(super) fn advance(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        by: i64,
    ) -> Result<(), Refusal> {
        let mut due = VecDeque::from([(id.clone(), by)]);
        let mut finishes = Finishes::default();
        while let Some((id, by)) = due.pop_front() {
            let clock = self.edit(&id)?;
            let was = clock.dial;
            clock.dial = was.ticked(by);
            if clock.dial == was {
                continue;
            }
            clock.log(effects, Visibility::Shown, clock.dial.fact(was, &id), clock.moved(was));
            if !clock.dial.is_full() {
                continue;
            }
            let links = clock.links.clone();
            finishes.record(self, effects, &id)?;
            for link in links {
                match link.effect {
                    _ if self.get(&link.to)?.archived => {}
                    Effect::Reveal => finishes.reveal(self.edit(&link.to)?, effects),
                    Effect::Tick => due.push_back((link.to, 1)),
                }
            }
        }
        Ok(())
    }
}

fn verb(by: i64) -> &'static str {
    if by < 0 { "wind back" } else { "tick" }
}
