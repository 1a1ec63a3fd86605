//! Each clock's ticks, summed up in one line.

use std::collections::BTreeMap;

use super::{JournalEntry, RecapLine};
use crate::{
    base::{Collection, Id, ItemRef, text},
    clocks::{Clock, ClockKind, ClockView, TrackerView},
};

/// What the table saw one clock do.
#[derive(Default)]
struct Course<'a> {
    is_new: bool,
    /// How much was filled when the table first and last knew, and the clock's size at the last.
    filled: Option<(u8, u8, u8)>,
    /// A counter's number when the table first and last knew it.
    counted: Option<(i64, i64)>,
    /// How often it filled and started again.
    laps: usize,
    won_race: bool,
    /// The journal's last sentence about how it stood.
    last_words: &'a str,
}

/// The clocks, counters and tracks that the table sees now.
pub(super) struct InView {
    clocks: BTreeMap<Id, ClockView>,
    trackers: BTreeMap<Id, TrackerView>,
}

impl InView {
    pub fn of(all: &Collection<Clock>) -> Self {
        Self {
            clocks: all.for_table().into_iter().map(|it| (it.id.clone(), it)).collect(),
            trackers: all.trackers_for_table().into_iter().map(|it| (it.id.clone(), it)).collect(),
        }
    }
}

/// `span` tells these lines' keys from another evening's.
pub(super) fn net_changes(
    span: &str,
    entries: &[JournalEntry],
    in_view: &InView,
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
            ("clock_restarted", &[filled, segments, ..]) => {
                course.laps += 1;
                course.reach(filled, filled, segments);
            }
            (kind @ ("counter_revealed" | "counter_moved"), _) => {
                course.is_new |= kind == "counter_revealed";
                course.count(&fact.numbers);
            }
            ("race_won", _) => {
                course.won_race = true;
                continue;
            }
            _ => continue,
        }
        course.last_words = &line.text;
    }
    let line = |id: &Id| {
        let (clock, tracker) = (in_view.clocks.get(id), in_view.trackers.get(id));
        courses.get(id)?.line(format!("clock {span} {id}"), clock, tracker)
    };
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

    /// A reveal has one number, and a move has the number before and after.
    fn count(&mut self, numbers: &[i64]) {
        if let &[was, now, ..] | &[was @ now] = numbers {
            self.counted = Some((self.counted.map_or(was, |(first, _)| first), now));
        }
    }

    fn line(
        &self,
        key: String,
        clock: Option<&ClockView>,
        tracker: Option<&TrackerView>,
    ) -> Option<RecapLine> {
        let moved = self.filled.map_or(0, |(first, last, _)| first.abs_diff(last));
        let has_counted = self.counted.is_some_and(|(first, last)| first != last);
        if moved == 0 && self.laps == 0 && !has_counted && !self.is_new {
            return None;
        }
        let says = match (clock, tracker) {
            (Some(clock), _) => {
                self.sentence(&clock.name, "clock", self.change(clock.kind, &clock.sides))
            }
            (_, Some(TrackerView { name, boxes: Some(_), .. })) => {
                self.sentence(name, "track", self.change(ClockKind::Progress, &None))
            }
            (_, Some(TrackerView { name, .. })) => self.sentence(name, "counter", self.recount()),
            // An archived clock may since have been reworded in private.
            _ if moved == 0 || self.laps > 0 => self.last_words.into(),
            _ => {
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

    fn sentence(&self, name: &str, noun: &str, change: Option<String>) -> String {
        let laps = match self.laps {
            0 => String::new(),
            1 => "filled once, and now ".into(),
            laps => format!("filled {laps} times, and now "),
        };
        match change {
            Some(change) => {
                format!("{name}{}: {laps}{change}.", if self.is_new { " (new)" } else { "" })
            }
            None => format!("{name}: a new {noun}."),
        }
    }

    fn recount(&self) -> Option<String> {
        let (first, last) = self.counted?;
        Some(if first == last { last.to_string() } else { format!("from {first} to {last}") })
    }

    fn change(&self, kind: ClockKind, sides: &Option<[String; 2]>) -> Option<String> {
        let (first, last, segments) = self.filled?;
        let first = if self.laps > 0 { last } else { first };
        let (had_left, left) = (segments.saturating_sub(first), segments - last);
        Some(match (sides, kind) {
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
        })
    }
}
