use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Clock, ClockKind, Link, Shape, TurnRule, Visibility, race::Races};
use crate::base::{Collection, Colour, Id};

/// A clock, wherever it appears.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ClockView {
    pub id: Id,
    pub name: String,
    pub segments: u8,
    /// Null where the clock is masked.
    pub filled: Option<u8>,
    pub colour: Colour,
    pub visibility: Visibility,
    pub kind: ClockKind,
    /// For a tug-of-war.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sides: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub race: Option<RaceView>,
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
    /// How it moves in its group's turn. With none, it moves by one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rule: Option<TurnRule>,
}

/// The race that a clock is in, and whether the clock has won it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct RaceView {
    pub name: String,
    pub won: bool,
}

/// A clock, counter or track in a line of text.
pub(crate) struct Mention {
    pub id: Id,
    pub name: String,
    /// Its name and where it stands, such as "Alarm 2/6".
    pub says: String,
}

impl Clock {
    /// It is `None` where the table would find it masked.
    pub(super) fn value_for(&self, for_gm: bool) -> Option<i64> {
        (for_gm || self.visibility == Visibility::Shown).then(|| self.value())
    }

    fn mention(&self, for_gm: bool) -> Mention {
        let (name, segments) = (self.name.clone(), i64::from(self.dial.segments));
        let value = self.value_for(for_gm);
        let written = value.map_or("?".into(), |value| value.to_string());
        let says = match (value, self.shape, self.kind) {
            (_, Shape::Counter, _) => format!("{name} {written}"),
            (Some(filled), _, ClockKind::Countdown) => {
                format!("{name}, {} left", segments - filled)
            }
            _ => format!("{name} {written}/{segments}"),
        };
        Mention { id: self.id.clone(), name, says }
    }
}

impl Collection<Clock> {
    pub(super) fn seen_by_table(&self) -> impl Iterator<Item = &Clock> {
        self.iter().filter(|clock| clock.table_visibility() > Visibility::Hidden)
    }

    pub fn mentions_for_table(&self) -> Vec<Mention> {
        self.seen_by_table().map(|clock| clock.mention(false)).collect()
    }

    /// Those in play, and then the archived ones.
    pub fn mentions_for_gm(&self) -> Vec<Mention> {
        let all = self.in_use().chain(self.iter().filter(|clock| clock.archived));
        all.map(|clock| clock.mention(true)).collect()
    }

    pub fn for_table(&self) -> Vec<ClockView> {
        let seen = self.seen_by_table().filter(|clock| clock.shape.is_clock());
        let races = self.races(false);
        seen.map(|clock| Self::view(clock, &races, false)).collect()
    }

    /// The ids of the clocks and trackers that the table can see and that `pick` accepts, given
    /// each one's id and group.
    pub fn picked(&self, pick: impl Fn(&Id, &str) -> bool) -> Vec<Id> {
        let picked = self.seen_by_table().filter(|clock| pick(&clock.id, &clock.group));
        picked.map(|clock| clock.id.clone()).collect()
    }

    /// Those in play, and then the archived ones.
    pub fn all_for_gm(&self) -> Vec<ClockView> {
        [false, true].map(|archived| self.for_gm(archived)).concat()
    }

    pub fn for_gm(&self, archived: bool) -> Vec<ClockView> {
        let chosen =
            self.iter().filter(|clock| clock.archived == archived && clock.shape.is_clock());
        let races = self.races(true);
        let view = |clock: &Clock| ClockView {
            group: Some(clock.group.clone()),
            note: Some(clock.note.clone()),
            links: Some(clock.links.clone()),
            rule: clock.rule.clone(),
            ..Self::view(clock, &races, true)
        };
        chosen.map(view).collect()
    }

    fn view(clock: &Clock, races: &Races, for_gm: bool) -> ClockView {
        let face = clock.dial.view(clock.id.clone(), clock.name.clone(), clock.colour);
        ClockView {
            filled: face.filled.filter(|_| for_gm || clock.visibility == Visibility::Shown),
            visibility: clock.visibility,
            kind: clock.kind,
            owner: clock.owner.clone(),
            repeats: clock.repeats,
            sides: (clock.kind == ClockKind::TugOfWar).then(|| clock.sides.clone()),
            race: races.get(clock.race.as_str()).and_then(|race| race.standing(clock, for_gm)),
            ..face
        }
    }
}
