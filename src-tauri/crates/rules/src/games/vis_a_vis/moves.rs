use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Arrangement, Modules, VisAVis};
use crate::{
    base::{Faces, Id, Refusal, Viewer},
    games::common::MoveContext,
};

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
    /// Puts free dice in an intention. The attacker's dice create it if it is new, and the
    /// defender's dice oppose it.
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
    /// Allows at most so many resources in one roll. With no number, there is no limit.
    SetPoolLimit {
        #[ts(optional)]
        resources: Option<i64>,
    },
    /// Whether a side that fills its clock faces one last attack, if the other has had one fewer.
    SetEqualTurns {
        on: bool,
    },
    SetHouseRules {
        text: String,
    },
    NameCharacter {
        player: Id,
        name: String,
    },
    /// Places all of the mover's dice, wherever they now lie.
    Arrange {
        how: Arrangement,
    },
}

impl VisAVis {
    pub(super) fn make_move(
        &mut self,
        context: &mut MoveContext,
        action: VisAVisMove,
    ) -> Result<(), Refusal> {
        use VisAVisMove::*;
        match action {
            SetGoal { player, goal } => self.set_goal(context, &player, &goal),
            AddResource { player, id, name } => self.add_resource(context, &player, id, &name),
            Aim { player } => self.aim(context, player),
            Activate { resources } => self.activate(context, &resources),
            Deactivate { resource } => self.deactivate(context, &resource),
            Roll { faces } => self.roll(context, faces.as_ref()),
            Pass => self.pass(context),
            Group { intention, dice, name } => self.group(context, &intention, &dice, name),
            MoveDie { die, intention } => self.move_die(context, die, intention.as_ref()),
            NameIntention { intention, name } => self.name_intention(context, &intention, &name),
            Declare => self.declare(context),
            Resolve => self.resolve(context),
            Arrange { how } => self.arrange(context, how),
            NameCharacter { player, name } => self.name_character(context, &player, &name),
            EditResource { resource, name, dice: None, effect: None } => {
                context.must_act_for(&self.find_resource(&resource)?.0.player)?;
                self.edit_resource(context, &resource, name, None, None)
            }
            // Every move below this arm is the GM's alone.
            _ if *context.actor != Viewer::Gm => context.actor.must_be_gm(),
            SetModules { modules } => self.set_modules(context, modules),
            SetPoolLimit { resources } => self.set_pool_limit(context, resources),
            SetEqualTurns { on } => self.set_equal_turns(context, on),
            SetHouseRules { text } => self.set_house_rules(context, &text),
            SizeClock { segments, player, against } => {
                self.size_clock(context, segments, player, against)
            }
            ChooseFirst { player } => self.choose_first(context, player),
            Begin => self.begin(context),
            EditResource { resource, name, dice, effect } => {
                self.edit_resource(context, &resource, name, dice, effect)
            }
            RemoveResource { resource } => self.remove_resource(context, &resource),
            SwapFaces { player } => self.swap_faces(context, &player),
            Steal { player, resource } => self.steal(context, &player, &resource),
            Refresh => self.refresh_all(context),
            AddExtra { id, line } => self.add_extra(context, id, &line),
            TickExtra { id, by } => self.tick_extra(context, &id, by),
            RemoveExtra { id } => self.remove_extra(context, &id),
            CallOff => self.call_off(context),
            SetEpilogue { text } => self.set_epilogue(context, &text),
        }
    }
}
