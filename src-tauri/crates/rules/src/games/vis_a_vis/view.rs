//! Vis-a-Vis has no secrets: views differ only in the moves they offer.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Modules, PresetDesign, Step, VisAVisMove};
use crate::{
    base::{Id, odds::ThwartOdds},
    clocks::ClockView,
    games::common::Next,
    players::PlayerView,
};

/// A game of Vis-a-Vis as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct VisAVisView {
    pub modules: Modules,
    /// The lone player's side, then the opponents'.
    pub sides: [SideView; 2],
    pub extras: Vec<ClockView>,
    /// The first attacker chosen during set-up; null if one will be drawn.
    pub first: Option<Id>,
    /// The round being played.
    pub round: Option<RoundView>,
    /// The round before it, as it was resolved.
    pub last: Option<ClashView>,
    /// Null until the game is over.
    pub ending: Option<EndingView>,
    pub next: Option<Next<VisAVisMove>>,
    /// The other moves open to this viewer, besides those on resources and dice.
    pub offers: Vec<Next<VisAVisMove>>,
    /// The most resources in one roll; null for no limit.
    pub pool_limit: Option<u8>,
    pub equal_turns: bool,
    /// The title of the preset that it was set up from. It may be empty.
    pub preset_title: String,
    pub house_rules: String,
    /// During set-up, the game as a preset would hold it.
    pub design: Option<PresetDesign>,
}

/// One side: its players and its clocks.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct SideView {
    pub rivals: Vec<RivalView>,
    /// The clocks that this side fills. The lone player's follow the order of the opponents.
    pub clocks: Vec<ClockView>,
}

/// A player in the game, with their goal and resources.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct RivalView {
    pub player: PlayerView,
    pub goal: String,
    pub resources: Vec<ResourceView>,
    /// The name of their character. It may be empty.
    pub character: String,
}

/// A tool, person or skill that gives its owner dice.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ResourceView {
    pub id: Id,
    /// As typed, perhaps empty.
    pub name: String,
    /// What to call it.
    pub label: String,
    pub spent: bool,
    pub activated: bool,
    pub dice: u8,
    pub effect: String,
    /// Activates it or puts it back.
    pub toggle: Option<VisAVisMove>,
    /// Who could steal it now.
    pub thieves: Vec<Id>,
    pub removable: bool,
}

/// The round being played, and whose move it is.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct RoundView {
    pub step: Step,
    pub mover: Id,
    pub prompt: String,
    /// How many dice the coming roll has.
    pub pool: usize,
    /// Whether this viewer may move the mover's dice.
    pub arranging: bool,
    /// Whom this viewer may aim the attack at.
    pub targets: Vec<Id>,
    /// Nobody has a resource left.
    pub dry: bool,
    pub clash: ClashView,
    /// The resources of the coming roll, in the order that their real dice are given.
    pub pool_labels: Vec<String>,
    /// Activates the mover's next few resources: up to the pool limit, or three.
    pub fill: Option<Next<VisAVisMove>>,
    /// The moves that place all of the mover's dice at once.
    pub arrangements: Vec<Next<VisAVisMove>>,
    /// Whether one side has filled its clock, so that this round ends the game.
    pub last_attack: bool,
}

/// The dice of one round, and the intentions that they are grouped into.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ClashView {
    pub number: u32,
    pub attacker: PlayerView,
    pub defender: PlayerView,
    /// Whether the attack comes from the first of the two sides.
    pub lone_attacks: bool,
    pub intentions: Vec<IntentionView>,
    /// Dice in no intention.
    pub free_attack: Vec<RolledView>,
    pub free_defence: Vec<RolledView>,
    /// What the round came to, or while the defence is placed what it would: "North +2".
    pub result: Option<String>,
}

/// One thing that the attacker is trying, with each side's dice on it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct IntentionView {
    pub id: Id,
    pub name: String,
    pub label: String,
    pub attack: Vec<RolledView>,
    pub defence: Vec<RolledView>,
    pub fate: Fate,
    /// The arithmetic in words: "8 against 8: needs 9 to thwart".
    pub says: String,
    /// While the defence is being built: its chances if every die went here.
    pub odds: Option<ThwartOdds>,
}

/// How an intention stands as the dice now lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Stands,
    Thwarted,
    Countered,
}

/// One rolled die.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct RolledView {
    /// Its place in the roll.
    pub die: usize,
    pub face: u8,
    /// The resource that gave it.
    pub from: String,
}

/// How the game ended. There are no winners after a draw, or if it was called off.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct EndingView {
    pub winners: Vec<Id>,
    pub epilogue: String,
}
