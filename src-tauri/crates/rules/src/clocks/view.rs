use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Clock, ClockKind, Link, Visibility, race::Races};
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
}

/// The race that a clock is in, and whether the clock has won it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct RaceView {
    pub name: String,
    pub won: bool,
}

impl Collection<Clock> {
    pub fn for_table(&self) -> Vec<ClockView> {
        let seen = self.iter().filter(|c| c.table_visibility() > Visibility::Hidden);
        let races = self.races(false);
        seen.map(|clock| Self::view(clock, &races, false)).collect()
    }

    /// The ids of the clocks that the table can see and that `pick` accepts, given each one's id
    /// and group.
    pub fn picked(&self, pick: impl Fn(&Id, &str) -> bool) -> Vec<Id> {
        let seen = self.iter().filter(|c| c.table_visibility() > Visibility::Hidden);
        let picked = seen.filter(|clock| pick(&clock.id, &clock.group));
        picked.map(|clock| clock.id.clone()).collect()
    }

    /// Those in play, and then the archived ones.
    pub fn all_for_gm(&self) -> Vec<ClockView> {
        [false, true].map(|archived| self.for_gm(archived)).concat()
    }

    pub fn for_gm(&self, archived: bool) -> Vec<ClockView> {
        let chosen = self.iter().filter(|clock| clock.archived == archived);
        let races = self.races(true);
        let view = |clock: &Clock| ClockView {
            group: Some(clock.group.clone()),
            note: Some(clock.note.clone()),
            links: Some(clock.links.clone()),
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
            sides: (clock.kind == ClockKind::TugOfWar).then(|| clock.sides.clone()),
            race: races.get(clock.race.as_str()).and_then(|race| race.standing(clock, for_gm)),
            ..face
        }
    }
}
