//! The campaign's clocks, with its counters and tracks.

mod dial;
mod edit;
mod finish;
mod imported;
mod line;
mod link;
mod new;
mod race;
mod tick;
mod tracker;
mod turn;
mod view;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use dial::Dial;
pub use edit::{ClockChange, ClockEdit};
pub use line::{ClockReading, TrackerReading};
pub use link::{Effect, Link};
pub use new::NewClock;
pub use tracker::{Shape, TrackerShape, TrackerView};
pub use turn::{TurnMove, TurnMoveView, TurnRule, TurnView};
pub(crate) use view::Mention;
pub use view::{ClockView, RaceView};

use crate::base::{
    Collection, Colour, EffectsDraft, Fact, Id, ItemRef, Origin, Refusal, Stored, text,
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
    #[serde(default, skip_serializing_if = "Shape::is_clock")]
    pub(crate) shape: Shape,
    /// A counter's number. Its dial stays empty.
    #[serde(default, skip_serializing_if = "is_zero")]
    count: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    owner: Option<Id>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    repeats: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule: Option<TurnRule>,
}

fn is_zero(count: &i64) -> bool {
    *count == 0
}

impl Stored for Clock {
    const NOUN: &'static str = "clock";

    fn id(&self) -> &Id {
        &self.id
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

    pub(crate) fn may_be_ticked_by(&self, player: &Id) -> bool {
        self.owner.as_ref() == Some(player) && self.table_visibility() == Visibility::Shown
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
        } else if visibility > was && self.archived {
            // The table never saw it finish, so it must not come to stand in the table's race.
            self.finished = 0;
        } else if visibility > was {
            // The take-back line does not name the clock, since undoing the reveal makes the name a
            // secret again.
            effects.mark_seen("the reveal of a clock");
            let (fact, line) = match visibility {
                Visibility::Shown if self.shape == Shape::Counter => (
                    Fact::about("counter_revealed", &self.id).with([self.count]),
                    format!("{name} is revealed at {}.", text::signed(self.count)),
                ),
                Visibility::Shown => (
                    Fact::about("clock_revealed", &self.id).with([filled, segments]),
                    format!("{name} is revealed at {filled} of {segments}."),
                ),
                _ => (
                    Fact::about("clock_appeared", &self.id),
                    format!("A {} appears: {name}.", self.shape.noun()),
                ),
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
}

impl Collection<Clock> {
    pub fn reorder(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        to: usize,
    ) -> Result<(), Refusal> {
        let moved = self.get(id)?;
        effects.set_undo_label(format!("move {}", moved.name));
        let is_alike = |clock: &&Clock| clock.shape.is_clock() == moved.shape.is_clock();
        let place_of = self.in_use().filter(is_alike).nth(to).map(|clock| clock.id.clone());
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
