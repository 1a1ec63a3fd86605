//! Changing one part of a preset. An edit names only that part, so two quick ones never undo each other.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    CharacterDesign, ExtraDesign, Modules, PresetDesign, ResourceDesign, between_rounds::read_extra,
};
use crate::base::{Code, Refusal};

/// A change to a preset. `seat`, `opponent` and `place` count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum PresetEdit {
    SetTitle {
        title: String,
    },
    SetHouseRules {
        text: String,
    },
    SetModules {
        modules: Modules,
    },
    /// With no number, there is no limit.
    SetPoolLimit {
        #[ts(optional)]
        resources: Option<i64>,
    },
    SetEqualTurns {
        on: bool,
    },
    /// It also resets the clocks, and drops the characters that are left without a player.
    SetPlayers {
        players: usize,
    },
    /// Sizes the first player's clock against `opponent`, or with none the opponents' clock.
    SizeClock {
        segments: i64,
        #[ts(optional)]
        opponent: Option<usize>,
    },
    /// Adds an extra clock from one line, such as "Health 4".
    AddExtra {
        line: String,
    },
    RemoveExtra {
        place: usize,
    },
    EditCharacter {
        seat: usize,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        goal: Option<String>,
    },
    AddResource {
        seat: usize,
        name: String,
    },
    EditResource {
        seat: usize,
        place: usize,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        dice: Option<i64>,
        #[ts(optional)]
        effect: Option<String>,
    },
    RemoveResource {
        seat: usize,
        place: usize,
    },
}

fn at<'a, T>(items: &'a mut [T], place: usize, what: &str) -> Result<&'a mut T, Refusal> {
    items.get_mut(place).ok_or_else(|| {
        Code::NotFound
            .because(format!("The preset has no {what} at place {place}, counted from 0."))
    })
}

fn remove<T>(items: &mut Vec<T>, place: usize, what: &str) -> Result<(), Refusal> {
    at(items, place, what)?;
    items.remove(place);
    Ok(())
}

fn replace<T>(field: &mut T, new: Option<T>) {
    if let Some(new) = new {
        *field = new;
    }
}

impl PresetDesign {
    fn character(&mut self, seat: usize) -> Result<&mut CharacterDesign, Refusal> {
        at(&mut self.characters, seat, "character")
    }

    /// The result has yet to be checked.
    pub(super) fn edited(mut self, edit: PresetEdit) -> Result<Self, Refusal> {
        use PresetEdit::*;
        match edit {
            SetTitle { title } => self.title = title,
            SetHouseRules { text } => self.house_rules = text,
            SetModules { modules } => self.modules = modules,
            SetPoolLimit { resources } => self.pool_limit = resources,
            SetEqualTurns { on } => self.equal_turns = on,
            SetPlayers { players } => self.seat(players)?,
            SizeClock { segments, opponent: None } => self.shared_clock = segments,
            SizeClock { segments, opponent: Some(opponent) } => {
                *at(&mut self.lone_clocks, opponent, "opponent")? = segments;
            }
            AddExtra { line } => {
                let (name, dial) = read_extra(&line)?;
                self.extra_clocks.push(ExtraDesign { name, segments: dial.segments().into() });
            }
            RemoveExtra { place } => remove(&mut self.extra_clocks, place, "extra clock")?,
            EditCharacter { seat, name, goal } => {
                let character = self.character(seat)?;
                replace(&mut character.name, name);
                replace(&mut character.goal, goal);
            }
            AddResource { seat, name } => {
                self.character(seat)?.resources.push(ResourceDesign { name, ..Default::default() });
            }
            EditResource { seat, place, name, dice, effect } => {
                let resource = at(&mut self.character(seat)?.resources, place, "resource")?;
                replace(&mut resource.name, name);
                replace(&mut resource.dice, dice);
                replace(&mut resource.effect, effect);
            }
            RemoveResource { seat, place } => {
                remove(&mut self.character(seat)?.resources, place, "resource")?;
            }
        }
        Ok(self)
    }
}
