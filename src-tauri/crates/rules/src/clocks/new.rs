//! Making a clock, a counter or a track.

use super::{Clock, ClockKind, Dial, Shape, TrackerShape, Visibility, line, tracker};
use crate::base::{Collection, Colour, EffectsDraft, Fact, Id, Refusal, limits, text};

/// A clock, counter or track that has been checked, and not yet added to a campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct NewClock {
    pub(crate) name: String,
    pub(crate) dial: Dial,
    pub visibility: Option<Visibility>,
    pub colour: Option<Colour>,
    pub kind: ClockKind,
    pub(super) group: String,
    pub(super) note: String,
    pub(super) archived: bool,
    pub(super) shape: Shape,
    pub(super) count: i64,
}

impl NewClock {
    /// A progress clock. A bad name or size is refused.
    pub fn new(name: &str, segments: i64, filled: i64) -> Result<Self, Refusal> {
        Ok(Self {
            name: text::name("A clock's name", name)?,
            dial: Dial::new(segments)?.filled_to(filled)?,
            visibility: None,
            colour: None,
            kind: ClockKind::Progress,
            group: String::new(),
            note: String::new(),
            archived: false,
            shape: Shape::Clock,
            count: 0,
        })
    }

    /// A row of boxes. A bad name or size is refused.
    pub fn track(name: &str, boxes: i64, filled: i64) -> Result<Self, Refusal> {
        Ok(Self { shape: Shape::Track, ..Self::new(name, boxes, filled)? })
    }

    /// A number with no ceiling. A bad name or an overlong number is refused.
    pub fn counter(name: &str, value: i64) -> Result<Self, Refusal> {
        let count = tracker::checked_count(value)?;
        Ok(Self { shape: Shape::Counter, count, ..Self::new(name, line::USUAL_SEGMENTS, 0)? })
    }

    pub(crate) fn read_as(
        shape: Shape,
        line: &str,
        visibility: Option<Visibility>,
    ) -> Result<Self, Refusal> {
        line::read_as(shape, line, visibility)
    }

    /// Reads a counter or a track from one line, such as "Coin 14" or "Heat 3/9 hidden".
    pub fn tracker_from_line(
        line: &str,
        shape: TrackerShape,
        visibility: Option<Visibility>,
    ) -> Result<Self, Refusal> {
        let shape = if shape == TrackerShape::Track { Shape::Track } else { Shape::Counter };
        Self::read_as(shape, line, visibility)
    }

    /// Reads a clock from one line, such as "Alarm 2/6 hidden".
    pub fn from_line(line: &str, visibility: Option<Visibility>) -> Result<Self, Refusal> {
        line::read(line, visibility)
    }

    /// Reads a hidden clock from a list item in a note, if the item plainly gives a size.
    pub(crate) fn from_list_item(item: &str) -> Option<Self> {
        let clock = line::sets_size_apart(item).then(|| line::read(item, None).ok())??;
        Some(Self { visibility: Some(Visibility::Hidden), ..clock })
            .filter(|it| it.dial.segments > 1)
    }

    /// Puts it in a group. An empty name means none.
    pub fn in_group(self, group: &str) -> Result<Self, Refusal> {
        let group = text::optional_name("A group's name", group)?;
        Ok(Self { group, ..self })
    }

    /// Gives it a note that only the GM reads.
    pub fn with_note(self, note: &str) -> Result<Self, Refusal> {
        let note = text::prose("A clock's note", note)?;
        Ok(Self { note, ..self })
    }

    /// Has it start in the archive.
    pub fn archived(self) -> Self {
        Self { archived: true, ..self }
    }
}

impl Collection<Clock> {
    pub fn create(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        new: NewClock,
    ) -> Result<(), Refusal> {
        text::check_limit("clocks", self.len(), limits::CLOCKS)?;
        let visibility = new.visibility.unwrap_or_default();
        // A public clock's colour ignores hidden clocks. A colour missing from the display would
        // give one away.
        let least_used = || {
            let seen =
                self.iter().filter(|c| c.table_visibility() >= visibility.min(Visibility::Masked));
            Colour::least_used(Colour::FOR_CLOCKS, &seen.map(|c| c.colour).collect::<Vec<_>>())
        };
        let clock = Clock {
            id,
            name: new.name,
            dial: new.dial,
            colour: new.colour.unwrap_or_else(least_used),
            visibility,
            kind: new.kind,
            sides: ["Us".into(), "Them".into()],
            group: new.group,
            note: new.note,
            race: String::new(),
            finished: 0,
            links: Vec::new(),
            archived: new.archived,
            origins: Vec::new(),
            shape: new.shape,
            count: new.count,
            owner: None,
            repeats: false,
            rule: None,
        };
        effects.set_undo_label(format!("add {}", clock.name));
        let line = format!("A {} starts: {}.", clock.shape.noun(), clock.name);
        clock.log(effects, Visibility::Masked, Fact::about("clock_started", &clock.id), line);
        self.add(clock)
    }
}
