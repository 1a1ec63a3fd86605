//! Each clock's ticks, summed up in one line.

use std::collections::BTreeMap;

use super::{JournalEntry, RecapLine};
use crate::{
    base::{Id, ItemRef, text},
    clocks::{ClockKind, ClockView},
};

/// What the table saw one clock do.
#[derive(Default)]
struct Course<'a> {
    is_new: bool,
    /// How much was filled when the table first and last knew, and the clock's size at the last.
    filled: Option<(u8, u8, u8)>,
    won_race: bool,
    /// The journal's last sentence about how it stood.
    last_words: &'a str,
}

/// `clocks` are those that the table sees now. `span` tells these lines' keys from another evening's.
pub(super) fn net_changes(
    span: &str,
    entries: &[JournalEntry],
    clocks: &BTreeMap<Id, ClockView>,
) -> Vec<RecapLine> {
    let (mut order, mut courses) = (Vec::new(), BTreeMap::<&Id, Course>::new());
    for JournalEntry { line, fact, .. } in entries {
        let (Some(ItemRef::Clock(id)), Some(fact)) = (&line.about, fact) else { continue };
        let course = courses.entry(id).or_insert_with(|| {
            order.push(id);
            Course::default()
        });
        // An imported journal's numbers may be anything.
        let numbers: Option<Vec<u8>> = fact.numbers.iter().map(|n| (*n).try_into().ok()).collect();
        match (fact.kind.as_str(), numbers.unwrap_or_default().as_slice()) {
            ("clock_started" | "clock_appeared", _) => course.is_new = true,
            ("clock_revealed", &[filled, segments, ..]) => {
                course.is_new = true;
                course.reach(filled, filled, segments);
            }
            ("clock_moved", &[was, filled, segments, ..]) => course.reach(was, filled, segments),
            ("race_won", _) => {
                course.won_race = true;
                continue;
            }
            _ => continue,
        }
        course.last_words = &line.text;
    }
    let line = |id: &Id| courses.get(id)?.line(format!("clock {span} {id}"), clocks.get(id));
    order.into_iter().filter_map(line).collect()
}

/// For an evening with no facts to sum: the last sentence about each clock.
pub(super) fn last_words(entries: &[JournalEntry]) -> Vec<RecapLine> {
    let about_clocks = entries.iter().filter_map(|entry| match &entry.line.about {
        Some(ItemRef::Clock(id)) if !entry.line.text.ends_with(" is put away.") => {
            Some((id, entry))
        }
        _ => None,
    });
    let latest: BTreeMap<&Id, &JournalEntry> = about_clocks.collect();
    let mut latest: Vec<&JournalEntry> = latest.into_values().collect();
    latest.sort_by_key(|entry| entry.number);
    latest.iter().map(|it| RecapLine::new(format!("line {}", it.number), &it.line.text)).collect()
}

impl Course<'_> {
    fn reach(&mut self, was: u8, filled: u8, segments: u8) {
        if segments > 0 && filled <= segments {
            self.filled = Some((self.filled.map_or(was, |(first, ..)| first), filled, segments));
        }
    }

    fn line(&self, key: String, clock: Option<&ClockView>) -> Option<RecapLine> {
        let moved = self.filled.map_or(0, |(first, last, _)| first.abs_diff(last));
        if moved == 0 && !self.is_new {
            return None;
        }
        let says = match clock {
            Some(clock) => self.sentence(clock),
            // An archived clock may since have been reworded in private.
            None if moved == 0 => self.last_words.into(),
            None => {
                let moved = text::count(moved.into(), "segment", "segments");
                format!("{} It moved {moved}.", self.last_words)
            }
        };
        let race = if self.won_race { " It wins the race." } else { "" };
        let left = clock.zip(self.filled).map(|(clock, (_, filled, segments))| ClockView {
            filled: Some(filled),
            segments,
            race: None,
            ..clock.clone()
        });
        Some(RecapLine { clock: left, ..RecapLine::new(key, says + race) })
    }

    fn sentence(&self, clock: &ClockView) -> String {
        let name = &clock.name;
        let Some((first, last, segments)) = self.filled else {
            return format!("{name}: a new clock.");
        };
        let (had_left, left) = (segments.saturating_sub(first), segments - last);
        let change = match (&clock.sides, clock.kind) {
            (Some([one, other]), _) => {
                let score = format!("{one} {last}, {other} {left}");
                let (gainer, gain) = (if last > first { one } else { other }, first.abs_diff(last));
                if gain == 0 { score } else { format!("{gainer} gains {gain}, making it {score}") }
            }
            (_, ClockKind::Countdown) if first == last => format!("{left} left"),
            (_, ClockKind::Countdown) if left == 0 => format!("from {had_left} left to run out"),
            (_, ClockKind::Countdown) => format!("from {had_left} left to {left}"),
            _ if first == last => format!("{last} of {segments}"),
            _ if left == 0 => format!("from {first} of {segments} to full"),
            _ => format!("from {first} to {last} of {segments}"),
        };
        format!("{name}{}: {change}.", if self.is_new { " (new)" } else { "" })
    }
}
