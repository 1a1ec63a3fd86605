//! The campaign's clocks.

mod dial;
mod finish;
mod imported;
mod line;
mod link;
mod race;
mod tick;
mod view;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use dial::Dial;
pub use line::ClockReading;
pub use link::{Effect, Link};
pub use view::{ClockView, RaceView};

use crate::base::{
    Collection, Colour, EffectsDraft, Fact, Id, ItemRef, Origin, Refusal, Stored, limits, text,
};

/// How much of a clock the table sees. Ordered from least to most.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Hidden,
    /// The table sees the name and the size, but not the progress.
    Masked,
    #[default]
    Shown,
}

/// How a clock is read. Whatever its kind, a tick takes it towards full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClockKind {
    #[default]
    Progress,
    /// It shows what is left.
    Countdown,
    /// The first side holds the filled segments, and the second the rest.
    TugOfWar,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    id: Id,
    pub(crate) name: String,
    dial: Dial,
    colour: Colour,
    visibility: Visibility,
    kind: ClockKind,
    sides: [String; 2],
    group: String,
    note: String,
    /// Clocks that share a race's name compete to fill first.
    race: String,
    /// The clock's place in its race's finishing order, once it has filled.
    finished: u32,
    links: Vec<Link>,
    archived: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) origins: Vec<Origin>,
}

impl Stored for Clock {
    const NOUN: &'static str = "clock";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// A clock that has been checked, and not yet added to a campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct NewClock {
    pub(crate) name: String,
    pub(crate) dial: Dial,
    pub visibility: Option<Visibility>,
    pub colour: Option<Colour>,
    pub kind: ClockKind,
    group: String,
    note: String,
    archived: bool,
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
        })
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

/// Changes to a clock. A field that is left out stays as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ClockEdit {
    pub id: Id,
    pub name: Option<String>,
    pub segments: Option<i64>,
    pub filled: Option<i64>,
    pub colour: Option<Colour>,
    pub visibility: Option<Visibility>,
    pub kind: Option<ClockKind>,
    pub sides: Option<[String; 2]>,
    pub group: Option<String>,
    pub note: Option<String>,
    pub race: Option<String>,
    pub archived: Option<bool>,
}

impl ClockEdit {
    fn verb(&self) -> &'static str {
        match (self.archived, self.visibility) {
            (Some(true), _) => "archive",
            (Some(false), _) => "bring back",
            (_, Some(Visibility::Shown)) => "show",
            (_, Some(Visibility::Masked)) => "mask",
            (_, Some(Visibility::Hidden)) => "hide",
            _ if self.name.is_some() => "rename",
            _ if self.segments.is_some() => "resize",
            _ if self.filled.is_some() => "tick",
            _ if self.colour.is_some() => "recolour",
            _ => "edit",
        }
    }
}

impl Clock {
    /// How much of it the table sees now.
    pub(crate) fn table_visibility(&self) -> Visibility {
        if self.archived {
            return Visibility::Hidden;
        }
        self.visibility
    }

    /// Writes a line that the table may read only if it sees at least `needs` of this clock.
    fn log(&self, effects: &mut EffectsDraft, needs: Visibility, fact: Fact, text: String) {
        let public = self.table_visibility() >= needs;
        effects.log_about(ItemRef::Clock(self.id.clone()), public, fact, text);
    }

    fn show(&mut self, effects: &mut EffectsDraft, visibility: Visibility) {
        let was = std::mem::replace(&mut self.visibility, visibility);
        let (name, Dial { filled, segments }) = (&self.name, self.dial);
        if visibility < was {
            effects.veils = Some(ItemRef::Clock(self.id.clone()));
        } else if visibility > was && !self.archived {
            // The take-back line does not name the clock, since undoing the reveal makes the name a
            // secret again.
            effects.mark_seen("the reveal of a clock");
            let (fact, line) = match visibility {
                Visibility::Shown => (
                    Fact::about("clock_revealed", &self.id).with([filled, segments]),
                    format!("{name} is revealed at {filled} of {segments}."),
                ),
                _ => (Fact::about("clock_appeared", &self.id), format!("A clock appears: {name}.")),
            };
            self.log(effects, Visibility::Masked, fact, line);
        }
    }

    /// Raises the clock's visibility to at least this. It never lowers it.
    pub(crate) fn reveal(&mut self, effects: &mut EffectsDraft, visibility: Visibility) {
        self.show(effects, visibility.max(self.visibility));
    }

    /// Lowers the clock's visibility to at most this. It never raises it.
    pub(crate) fn conceal(&mut self, effects: &mut EffectsDraft, visibility: Visibility) {
        self.show(effects, visibility.min(self.visibility));
    }

    /// Whether the table reads the same words on both.
    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        self.name == other.name && (self.kind != ClockKind::TugOfWar || self.sides == other.sides)
    }

    fn archive(&mut self, effects: &mut EffectsDraft, archived: bool) {
        if archived && !self.archived {
            let fact = Fact::about("clock_put_away", &self.id);
            self.log(effects, Visibility::Masked, fact, format!("{} is put away.", self.name));
        }
        if std::mem::replace(&mut self.archived, archived) && !archived {
            if self.table_visibility() > Visibility::Hidden {
                effects.mark_seen("the return of a clock");
            }
            let fact = Fact::about("clock_back", &self.id);
            self.log(effects, Visibility::Masked, fact, format!("{} is back.", self.name));
        }
    }

    fn reword(&mut self, edit: &ClockEdit) -> Result<(), Refusal> {
        if let Some(name) = &edit.name {
            self.name = text::name("A clock's name", name)?;
        }
        for (side, typed) in self.sides.iter_mut().zip(edit.sides.iter().flatten()) {
            *side = text::name("A side's name", typed)?;
        }
        if let Some(group) = &edit.group {
            self.group = text::optional_name("A group's name", group)?;
        }
        if let Some(note) = &edit.note {
            self.note = text::prose("A clock's note", note)?;
        }
        if let Some(race) = &edit.race {
            self.race = text::optional_name("A race's name", race)?;
        }
        Ok(())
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
        };
        effects.set_undo_label(format!("add {}", clock.name));
        let line = format!("A clock starts: {}.", clock.name);
        clock.log(effects, Visibility::Masked, Fact::about("clock_started", &clock.id), line);
        self.add(clock)
    }

    pub fn update(&mut self, effects: &mut EffectsDraft, edit: ClockEdit) -> Result<(), Refusal> {
        let clock = self.edit(&edit.id)?;
        effects.set_undo_label(format!("{} {}", edit.verb(), clock.name));
        // The clock is hidden before the other edits and revealed after them, so that no public
        // line says too much.
        let visibility = edit.visibility.unwrap_or(clock.visibility);
        let archived = edit.archived.unwrap_or(clock.archived);
        clock.show(effects, visibility.min(clock.visibility));
        clock.archive(effects, archived || clock.archived);
        clock.reword(&edit)?;
        if let Some(segments) = edit.segments {
            clock.dial = clock.dial.resized(segments)?;
        }
        if let Some(kind) = edit.kind.filter(|kind| *kind != clock.kind) {
            clock.kind = kind;
            if kind == ClockKind::TugOfWar && clock.dial.filled == 0 {
                clock.dial = clock.dial.ticked((clock.dial.segments / 2).into());
            }
        }
        clock.colour = edit.colour.unwrap_or(clock.colour);
        if let Some(filled) = edit.filled {
            let by = i64::from(clock.dial.filled_to(filled)?.filled) - i64::from(clock.dial.filled);
            self.advance(effects, &edit.id, by)?;
        }
        let clock = self.edit(&edit.id)?;
        clock.archive(effects, archived);
        clock.show(effects, visibility);
        Ok(())
    }

    pub fn reorder(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        to: usize,
    ) -> Result<(), Refusal> {
        effects.set_undo_label(format!("move {}", self.get(id)?.name));
        let place_of = self.in_use().nth(to).map(|clock| clock.id.clone());
        self.move_to(id, place_of)
    }

    pub fn delete(&mut self, effects: &mut EffectsDraft, id: &Id) -> Result<(), Refusal> {
        let clock = self.remove(id)?;
        effects.set_undo_label(format!("remove {}", clock.name));
        let item = ItemRef::Clock(id.clone());
        let fact = Fact::about("clock_removed", id);
        effects.log_about(item.clone(), false, fact, format!("{} is taken down.", clock.name));
        effects.veils = Some(item);
        self.edit_where(
            |clock| clock.links.iter().any(|link| link.to == *id),
            |clock| clock.links.retain(|link| link.to != *id),
        );
        Ok(())
    }

    fn in_use(&self) -> impl Iterator<Item = &Clock> {
        self.iter().filter(|clock| !clock.archived)
    }
}
