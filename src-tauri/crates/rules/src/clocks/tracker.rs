//! Counters and tracks. They are stored and changed as clocks are, and listed apart in every view.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Clock, ClockKind, Dial, Link, TurnRule, Visibility};
use crate::base::{Code, Collection, Colour, EffectsDraft, Fact, Id, Refusal, limits, text};

/// What a clock is drawn as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    Clock,
    /// A row of boxes.
    Track,
    /// A number, which never fills.
    Counter,
}

/// The shapes that are not clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TrackerShape {
    Track,
    Counter,
}

impl Shape {
    pub(super) fn is_clock(&self) -> bool {
        *self == Self::Clock
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Clock => "clock",
            Self::Track => "track",
            Self::Counter => "counter",
        }
    }
}

/// A counter or a track, wherever it appears.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct TrackerView {
    pub id: Id,
    pub name: String,
    pub shape: TrackerShape,
    /// A counter's number, or how many of a track's boxes are filled. Null where it is masked.
    pub value: Option<i64>,
    /// A track's size.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub boxes: Option<u8>,
    pub colour: Colour,
    pub visibility: Visibility,
    /// The player whom it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub owner: Option<Id>,
    /// Whether it starts again when it fills.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub repeats: bool,
    /// This field and those after it are only in the GM's view.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub links: Option<Vec<Link>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rule: Option<TurnRule>,
}

impl TrackerView {
    /// Where it stands, such as "14", "3 of 9" or "? of 9".
    pub fn standing(&self) -> String {
        let value = self.value.map_or("?".into(), |value| value.to_string());
        match self.boxes {
            Some(boxes) => format!("{value} of {boxes}"),
            None => value,
        }
    }
}

pub(super) fn checked_count(count: i64) -> Result<i64, Refusal> {
    if count.unsigned_abs() > limits::COUNT.unsigned_abs() {
        return Code::Limit.refuse("That number has more than nine digits. Use a smaller one.");
    }
    Ok(count)
}

impl Clock {
    /// A counter's number, or else how much is filled.
    pub(super) fn value(&self) -> i64 {
        if self.shape == Shape::Counter { self.count } else { self.dial.filled.into() }
    }

    pub(super) fn count_by(&mut self, effects: &mut EffectsDraft, by: i64) {
        let now = self.count.saturating_add(by).clamp(-limits::COUNT, limits::COUNT);
        let was = std::mem::replace(&mut self.count, now);
        if now != was {
            let line =
                format!("{} {} to {}.", self.name, rises_or_falls(now > was), text::signed(now));
            let fact = Fact::about("counter_moved", &self.id).with([was, now]);
            self.log(effects, Visibility::Shown, fact, line);
        }
    }

    /// Keeps the value as far as the new shape can hold it, and drops what that shape has no use for.
    pub(super) fn reshape(&mut self, shape: Shape) -> Result<(), Refusal> {
        if shape == self.shape {
            return Ok(());
        }
        let value = self.value();
        let size = value.clamp(self.dial.segments.into(), limits::SEGMENTS.into());
        (self.shape, self.kind) = (shape, ClockKind::Progress);
        (self.race, self.finished) = (String::new(), 0);
        if shape == Shape::Counter {
            (self.count, self.dial) = (value, self.dial.ticked(i64::MIN));
            (self.links, self.repeats) = (Vec::new(), false);
        } else {
            (self.count, self.dial) = (0, Dial::new(size)?.ticked(value));
        }
        Ok(())
    }

    fn tracker_view(&self, for_gm: bool) -> Option<TrackerView> {
        let (shape, boxes) = match self.shape {
            Shape::Clock => return None,
            Shape::Track => (TrackerShape::Track, Some(self.dial.segments)),
            Shape::Counter => (TrackerShape::Counter, None),
        };
        Some(TrackerView {
            id: self.id.clone(),
            name: self.name.clone(),
            shape,
            value: self.value_for(for_gm),
            boxes,
            colour: self.colour,
            visibility: self.visibility,
            owner: self.owner.clone(),
            repeats: self.repeats,
            group: for_gm.then(|| self.group.clone()),
            note: for_gm.then(|| self.note.clone()),
            links: for_gm.then(|| self.links.clone()),
            rule: self.rule.clone().filter(|_| for_gm),
        })
    }
}

pub(super) fn rises_or_falls(rises: bool) -> &'static str {
    if rises { "rises" } else { "falls" }
}

impl Collection<Clock> {
    pub fn trackers_for_table(&self) -> Vec<TrackerView> {
        self.seen_by_table().filter_map(|clock| clock.tracker_view(false)).collect()
    }

    pub fn trackers_for_gm(&self, archived: bool) -> Vec<TrackerView> {
        let chosen = self.iter().filter(|clock| clock.archived == archived);
        chosen.filter_map(|clock| clock.tracker_view(true)).collect()
    }
}
