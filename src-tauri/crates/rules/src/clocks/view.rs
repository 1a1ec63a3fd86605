use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Clock, ClockKind, Link, Visibility};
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
        seen.map(|clock| self.view(clock, false)).collect()
    }

    /// The ids of the clocks that the table can see and that `pick` accepts, given each one's id
    /// and group.
    pub fn picked(&self, pick: impl Fn(&Id, &str) -> bool) -> Vec<Id> {
        let seen = self.iter().filter(|c| c.table_visibility() > Visibility::Hidden);
        let picked = seen.filter(|clock| pick(&clock.id, &clock.group));
        picked.map(|clock| clock.id.clone()).collect()
    }

    pub fn for_gm(&self, archived: bool) -> Vec<ClockView> {
        let chosen = self.iter().filter(|clock| clock.archived == archived);
        let view = |clock: &Clock| ClockView {
            group: Some(clock.group.clone()),
            note: Some(clock.note.clone()),
            links: Some(clock.links.clone()),
            ..self.view(clock, true)
        };
        chosen.map(view).collect()
    }

    fn view(&self, clock: &Clock, for_gm: bool) -> ClockView {
        let face = clock.dial.view(clock.id.clone(), clock.name.clone(), clock.colour);
        ClockView {
            filled: face.filled.filter(|_| for_gm || clock.visibility == Visibility::Shown),
            visibility: clock.visibility,
            kind: clock.kind,
            sides: (clock.kind == ClockKind::TugOfWar).then(|| clock.sides.clone()),
            race: self.standing(clock, for_gm),
            ..face
        }
    }

    /// The clocks of a race whose progress this viewer can follow.
    pub(super) fn runners(&self, race: &str, for_gm: bool) -> impl Iterator<Item = &Clock> {
        let all = (!race.is_empty()).then(|| self.in_use()).into_iter();
        all.flatten().filter(move |c| {
            c.race == race && (for_gm || c.table_visibility() == Visibility::Shown)
        })
    }

    /// A clock's race. The table is not told of a race unless it can see a second clock in it.
    pub(super) fn standing(&self, clock: &Clock, for_gm: bool) -> Option<RaceView> {
        let runners = || self.runners(&clock.race, for_gm);
        runners().find(|runner| runner.id == clock.id)?;
        let contested = runners().nth(1).is_some();
        let full = runners().filter(|runner| runner.dial.is_full());
        let first = full.min_by_key(|runner| runner.finished);
        (for_gm || contested).then(|| RaceView {
            name: clock.race.clone(),
            won: contested && first.is_some_and(|first| first.id == clock.id),
        })
    }
}
