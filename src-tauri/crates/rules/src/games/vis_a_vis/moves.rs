use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Modules, VisAVis};
use crate::{Faces, Id, Refusal, turn::Turn};

/// A move in Vis-a-Vis. Dice are named by their place in the roll, from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum VisAVisMove {
    SetModules {
        modules: Modules,
    },
    /// Sizes the clock that `player` fills, or every clock. `against` picks one of the lone
    /// player's clocks.
    SizeClock {
        segments: i64,
        #[ts(optional)]
        player: Option<Id>,
        #[ts(optional)]
        against: Option<Id>,
    },
    /// With no player, the first attacker is drawn.
    ChooseFirst {
        #[ts(optional)]
        player: Option<Id>,
    },
    Begin,
    SetGoal {
        player: Id,
        goal: String,
    },
    AddResource {
        player: Id,
        id: Id,
        name: String,
    },
    EditResource {
        resource: Id,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        dice: Option<i64>,
        #[ts(optional)]
        effect: Option<String>,
    },
    RemoveResource {
        resource: Id,
    },
    /// The lone attacker picks who defends.
    Aim {
        player: Id,
    },
    Activate {
        resources: Vec<Id>,
    },
    Deactivate {
        resource: Id,
    },
    /// Real faces are given in the order of the player's resources.
    Roll {
        #[ts(optional)]
        faces: Option<Faces>,
    },
    Pass,
    /// Puts free dice in an intention: the attacker's make it if it is new, the defender's
    /// oppose it.
    Group {
        intention: Id,
        dice: Vec<usize>,
        #[ts(optional)]
        name: Option<String>,
    },
    /// Moves one die from wherever it lies; with no intention, back to the pool.
    MoveDie {
        die: usize,
        #[ts(optional)]
        intention: Option<Id>,
    },
    NameIntention {
        intention: Id,
        name: String,
    },
    Declare,
    Resolve,
    /// `player` exchanges resources with the lone player.
    SwapFaces {
        player: Id,
    },
    /// `player` takes a resource from the other side.
    Steal {
        player: Id,
        resource: Id,
    },
    /// Readies every resource, once both sides have run dry.
    Refresh,
    /// Adds an extra clock from one line, such as "Health 4".
    AddExtra {
        id: Id,
        line: String,
    },
    TickExtra {
        id: Id,
        by: i64,
    },
    RemoveExtra {
        id: Id,
    },
    /// Ends the game with no winner.
    CallOff,
    SetEpilogue {
        text: String,
    },
}

impl VisAVis {
    pub(crate) fn play(&mut self, turn: &mut Turn, action: VisAVisMove) -> Result<(), Refusal> {
        use VisAVisMove::*;
        match action {
            SetGoal { player, goal } => self.set_goal(turn, &player, &goal),
            AddResource { player, id, name } => self.add_resource(turn, &player, id, &name),
            Aim { player } => self.aim(turn, player),
            Activate { resources } => self.activate(turn, &resources),
            Deactivate { resource } => self.deactivate(turn, &resource),
            Roll { faces } => self.roll(turn, faces.as_ref()),
            Pass => self.pass(turn),
            Group { intention, dice, name } => self.group(turn, &intention, &dice, name),
            MoveDie { die, intention } => self.move_die(turn, die, intention.as_ref()),
            NameIntention { intention, name } => self.name_intention(turn, &intention, &name),
            Declare => self.declare(turn),
            Resolve => self.resolve(turn),
            // Every move below this arm is the GM's alone.
            _ if *turn.actor != crate::Viewer::Gm => turn.actor.must_be_gm(),
            SetModules { modules } => self.set_modules(turn, modules),
            SizeClock { segments, player, against } => {
                self.size_clock(turn, segments, player, against)
            }
            ChooseFirst { player } => self.choose_first(turn, player),
            Begin => self.begin(turn),
            EditResource { resource, name, dice, effect } => {
                self.edit_resource(turn, &resource, name, dice, effect)
            }
            RemoveResource { resource } => self.remove_resource(turn, &resource),
            SwapFaces { player } => self.swap_faces(turn, &player),
            Steal { player, resource } => self.steal(turn, &player, &resource),
            Refresh => self.refresh_all(turn),
            AddExtra { id, line } => self.add_extra(turn, id, &line),
            TickExtra { id, by } => self.tick_extra(turn, &id, by),
            RemoveExtra { id } => self.remove_extra(turn, &id),
            CallOff => self.call_off(turn),
            SetEpilogue { text } => self.set_epilogue(turn, &text),
        }
    }
}
