use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Audience, Code, Colour, Document, Id, Kind, Line, Record, Refusal, limits,
    shelf::{Filed, Shelf},
    text,
};

/// How much of a clock the table sees. Ordered from least to most.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Hidden,
    /// The table sees the name and the size, but not the progress.
    Masked,
    #[default]
    Shown,
}

/// The face of a clock: its size and how much of it is filled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dial {
    segments: u8,
    filled: u8,
}

impl Dial {
    pub fn new(segments: i64) -> Result<Self, Refusal> {
        match u8::try_from(segments) {
            Ok(segments @ 1..=limits::SEGMENTS) => Ok(Self {
                segments,
                filled: 0,
            }),
            _ => Code::Limit.refuse(format!(
                "A clock has 1 to {} segments. Choose a size in that range.",
                limits::SEGMENTS
            )),
        }
    }

    pub fn resized(self, segments: i64) -> Result<Self, Refusal> {
        Ok(Self::new(segments)?.ticked(self.filled.into()))
    }

    /// Stops at empty and at full.
    pub fn ticked(self, by: i64) -> Self {
        let filled = i64::from(self.filled).saturating_add(by);
        let filled = filled.clamp(0, self.segments.into()) as u8;
        Self { filled, ..self }
    }

    pub fn filled_to(self, filled: i64) -> Result<Self, Refusal> {
        match u8::try_from(filled) {
            Ok(filled) if filled <= self.segments => Ok(Self { filled, ..self }),
            _ => Code::Invalid.refuse(format!(
                "This clock can have 0 to {} segments filled. Choose a number in that range.",
                self.segments
            )),
        }
    }

    pub fn segments(self) -> u8 {
        self.segments
    }

    pub fn is_full(self) -> bool {
        self.filled >= self.segments
    }

    /// The journal's sentence for a clock that has moved here from `was`.
    pub fn moved(self, was: Self, name: &str) -> String {
        let Self { filled, segments } = self;
        if self.is_full() {
            format!("{name} is full.")
        } else if filled > was.filled {
            format!("{name} advances to {filled} of {segments}.")
        } else {
            format!("{name} winds back to {filled} of {segments}.")
        }
    }

    /// A clock with this face that everyone may see.
    pub fn view(self, id: Id, name: String, colour: Colour) -> ClockView {
        ClockView {
            id,
            name,
            segments: self.segments,
            filled: Some(self.filled),
            colour,
            visibility: Visibility::Shown,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    id: Id,
    name: String,
    dial: Dial,
    colour: Colour,
    visibility: Visibility,
}

impl Filed for Clock {
    const KIND: Kind = Kind::Clock;
    const NOUN: &'static str = "clock";

    fn id(&self) -> &Id {
        &self.id
    }

    fn document(self) -> Document {
        Document::Clock(self)
    }
}

/// A clock, wherever it appears.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClockView {
    pub id: Id,
    pub name: String,
    pub segments: u8,
    /// Null where the clock is masked.
    pub filled: Option<u8>,
    pub colour: Colour,
    pub visibility: Visibility,
}

impl Clock {
    fn view(&self, filled: Option<u8>) -> ClockView {
        ClockView {
            id: self.id.clone(),
            name: self.name.clone(),
            segments: self.dial.segments,
            filled,
            colour: self.colour,
            visibility: self.visibility,
        }
    }

    pub(crate) fn for_gm(&self) -> ClockView {
        self.view(Some(self.dial.filled))
    }

    pub(crate) fn for_table(&self) -> Option<ClockView> {
        match self.visibility {
            Visibility::Shown => Some(self.for_gm()),
            Visibility::Masked => Some(self.view(None)),
            Visibility::Hidden => None,
        }
    }

    /// Writes a line that the table may read only if it sees at least `needs` of this clock.
    fn note(&self, record: &mut Record, needs: Visibility, text: String) {
        let public = self.visibility >= needs;
        record.lines.push(Line {
            audience: if public {
                Audience::Table
            } else {
                Audience::Gm
            },
            text,
            clock: Some(self.id.clone()),
        });
    }

    fn turn_to(&mut self, record: &mut Record, dial: Dial) {
        if dial.filled != self.dial.filled {
            self.note(record, Visibility::Shown, dial.moved(self.dial, &self.name));
        }
        self.dial = dial;
    }

    fn show(&mut self, record: &mut Record, visibility: Visibility) {
        let was = std::mem::replace(&mut self.visibility, visibility);
        let (name, Dial { filled, segments }) = (&self.name, self.dial);
        if visibility < was {
            record.veils = Some(self.id.clone());
        } else if visibility > was {
            // Unnamed, since undoing the reveal makes the name a secret again.
            record.witnessed("the reveal of a clock");
            let line = match visibility {
                Visibility::Shown => format!("{name} is revealed at {filled} of {segments}."),
                _ => format!("A clock appears: {name}."),
            };
            self.note(record, Visibility::Masked, line);
        }
    }
}

pub(crate) struct NewClock {
    pub name: String,
    pub dial: Dial,
    pub visibility: Option<Visibility>,
    pub colour: Option<Colour>,
}

#[derive(Default)]
pub(crate) struct ClockEdit {
    pub name: Option<String>,
    pub segments: Option<i64>,
    pub filled: Option<i64>,
    pub colour: Option<Colour>,
    pub visibility: Option<Visibility>,
}

impl Shelf<Clock> {
    pub fn start(&mut self, record: &mut Record, id: Id, new: NewClock) -> Result<(), Refusal> {
        text::room_for("clocks", self.len(), limits::CLOCKS)?;
        let visibility = new.visibility.unwrap_or_default();
        // A colour skipped on the display would tell the table that a hidden clock has it.
        let used: Vec<Colour> = self
            .iter()
            .filter(|clock| clock.visibility >= visibility.min(Visibility::Masked))
            .map(|clock| clock.colour)
            .collect();
        let clock = Clock {
            id,
            name: text::name("A clock's name", &new.name)?,
            dial: new.dial,
            colour: (new.colour).unwrap_or_else(|| Colour::freshest(Colour::FOR_CLOCKS, &used)),
            visibility,
        };
        record.named(format!("add {}", clock.name));
        let line = format!("A clock starts: {}.", clock.name);
        clock.note(record, Visibility::Masked, line);
        self.add(clock)
    }

    pub fn tick(&mut self, record: &mut Record, id: &Id, by: i64) -> Result<(), Refusal> {
        let clock = self.edit(id)?;
        let verb = if by < 0 { "wind back" } else { "tick" };
        record.named(format!("{verb} {}", clock.name));
        clock.turn_to(record, clock.dial.ticked(by));
        Ok(())
    }

    pub fn amend(&mut self, record: &mut Record, id: &Id, edit: ClockEdit) -> Result<(), Refusal> {
        let clock = self.edit(id)?;
        let verb = match (&edit, edit.visibility) {
            (_, Some(Visibility::Shown)) => "show",
            (_, Some(Visibility::Masked)) => "mask",
            (_, Some(Visibility::Hidden)) => "hide",
            (edit, _) if edit.name.is_some() => "rename",
            (edit, _) if edit.segments.is_some() => "resize",
            (edit, _) if edit.filled.is_some() => "tick",
            _ => "recolour",
        };
        record.named(format!("{verb} {}", clock.name));
        // Hiding comes before the rest and revealing after, so no line says too much.
        let visibility = edit.visibility.unwrap_or(clock.visibility);
        clock.show(record, visibility.min(clock.visibility));
        if let Some(name) = edit.name {
            clock.name = text::name("A clock's name", &name)?;
        }
        if let Some(segments) = edit.segments {
            clock.dial = clock.dial.resized(segments)?;
        }
        if let Some(filled) = edit.filled {
            clock.turn_to(record, clock.dial.filled_to(filled)?);
        }
        clock.colour = edit.colour.unwrap_or(clock.colour);
        clock.show(record, visibility);
        Ok(())
    }

    pub fn reorder(&mut self, record: &mut Record, id: &Id, to: usize) -> Result<(), Refusal> {
        record.named(format!("move {}", self.get(id)?.name));
        let place_of = self.iter().nth(to).map(|clock| clock.id.clone());
        self.move_to(id, place_of)
    }

    pub fn take_down(&mut self, record: &mut Record, id: &Id) -> Result<(), Refusal> {
        let clock = self.remove(id)?;
        record.named(format!("remove {}", clock.name));
        let line = format!("{} is taken down.", clock.name);
        clock.note(record, Visibility::Masked, line);
        Ok(())
    }
}
