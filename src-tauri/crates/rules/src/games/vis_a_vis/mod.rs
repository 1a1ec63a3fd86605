//! Vis-a-Vis, by Max Lander: two sides race to fill their clocks with grouped dice.
//!
//! One player stands alone against one to five opponents, so a duel needs no rules of its own. The
//! lone player has a clock for each opponent, and the opponents share a single clock.

mod arrange;
mod best_defence;
mod between_rounds;
mod clash;
mod design;
mod design_edit;
mod from_design;
mod modules;
mod moves;
mod origin;
mod preset;
mod resolve;
mod resource;
mod round;
mod self_play;
mod setup;
mod story;
mod view;
mod view_builder;

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

pub use arrange::Arrangement;
pub use design::{CharacterDesign, ExtraDesign, PresetDesign, ResourceDesign};
pub use design_edit::PresetEdit;
pub use modules::{Modules, ResourceLimit};
pub use moves::VisAVisMove;
pub(crate) use preset::Presets;
pub use preset::{Preset, PresetView};
pub use round::Step;
pub use self_play::DuelOdds;
pub use view::*;

use self::{clash::Clash, modules::Balance, resource::Resource, round::Round};
use crate::{
    base::{Code, EffectsDraft, Fact, Id, Refusal, text},
    clocks::Dial,
    games::common::{Game, MoveContext, Status, ViewContext},
    players::Roster,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct VisAVis {
    modules: Modules,
    #[serde(default)]
    balance: Balance,
    /// The title of the preset that it was set up from, if any.
    #[serde(default)]
    preset_title: String,
    #[serde(default)]
    house_rules: String,
    lone: Rival,
    opponents: Vec<Opponent>,
    /// The clock that the opponents fill.
    shared: Dial,
    extras: Vec<Extra>,
    /// The latest round that was resolved, kept so that the table can see how it went.
    last: Option<Resolved>,
    phase: Phase,
    /// Set in self-play, where the sentences about each round would take most of the time.
    #[serde(skip)]
    untold: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rival {
    player: Id,
    /// Whom they play. It may be empty.
    #[serde(default)]
    character: String,
    goal: String,
    resources: Vec<Resource>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Opponent {
    rival: Rival,
    /// The clock that the lone player fills against them.
    pressure: Dial,
}

/// A clock beside the race, such as health or a countdown. It decides nothing by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Extra {
    id: Id,
    name: String,
    dial: Dial,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Resolved {
    number: u32,
    attacker: Id,
    defender: Id,
    clash: Clash,
    /// The segments that the attacker and the defender gained. Format 1 did not keep them.
    #[serde(default)]
    gains: Option<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    /// With no first attacker chosen, one is drawn.
    SettingUp {
        first: Option<Id>,
    },
    Playing(Round),
    Finished {
        outcome: Outcome,
        epilogue: String,
        /// The epilogue as the journal has it.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        journalled: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    LoneWins,
    OpponentsWin,
    Draw,
    /// Ended by the GM before any clock decided it.
    CalledOff,
}

impl VisAVis {
    fn rivals(&self) -> impl Iterator<Item = &Rival> {
        std::iter::once(&self.lone).chain(self.opponents.iter().map(|o| &o.rival))
    }

    fn rivals_mut(&mut self) -> impl Iterator<Item = &mut Rival> {
        std::iter::once(&mut self.lone).chain(self.opponents.iter_mut().map(|o| &mut o.rival))
    }

    fn rival(&self, player: &Id) -> Result<&Rival, Refusal> {
        let rival = self.rivals().find(|rival| rival.player == *player);
        rival.ok_or_else(|| player.unknown("player in this game"))
    }

    fn rival_mut(&mut self, player: &Id) -> Result<&mut Rival, Refusal> {
        let rival = self.rivals_mut().find(|rival| rival.player == *player);
        rival.ok_or_else(|| player.unknown("player in this game"))
    }

    fn opponent_mut(&mut self, player: &Id) -> Result<&mut Opponent, Refusal> {
        let opponent = self.opponents.iter_mut().find(|o| o.rival.player == *player);
        opponent.ok_or_else(|| player.unknown("opponent"))
    }

    fn opponent_names(&self, roster: &Roster) -> String {
        text::list(self.opponents.iter().map(|o| roster.name(&o.rival.player)))
    }

    fn round(&self) -> Result<&Round, Refusal> {
        match &self.phase {
            Phase::Playing(round) => Ok(round),
            Phase::SettingUp { .. } => {
                Code::WrongStep.refuse("The game has not begun. Finish setting it up, then begin.")
            }
            Phase::Finished { .. } => {
                Code::WrongStep.refuse("The game is over. Start a rematch to play again.")
            }
        }
    }

    fn verdict(&self, outcome: Outcome, roster: &Roster) -> String {
        let win = if self.opponents.len() == 1 { "wins" } else { "win" };
        match outcome {
            Outcome::LoneWins => format!("{} wins", roster.name(&self.lone.player)),
            Outcome::OpponentsWin => format!("{} {win}", self.opponent_names(roster)),
            Outcome::Draw => "A draw: both sides fill their clocks".into(),
            Outcome::CalledOff => "The game ends with no winner".into(),
        }
    }
}

impl Game for VisAVis {
    const NAME: &'static str = "Vis-a-Vis";
    type Move = VisAVisMove;
    type View = VisAVisView;
    type Store = Presets;

    fn play(
        &mut self,
        _: &Id,
        _: &mut Presets,
        context: &mut MoveContext,
        action: VisAVisMove,
    ) -> Result<(), Refusal> {
        self.make_move(context, action)
    }

    fn view(&self, id: &Id, _: &Presets, context: ViewContext) -> VisAVisView {
        view_builder::build(self, id, context)
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::SettingUp { .. } => Status::SettingUp,
            Phase::Playing(_) => Status::Playing,
            Phase::Finished { .. } => Status::Finished,
        }
    }

    fn step(&self, _: &Id, _: &Presets) -> impl Debug {
        let round = self.round().ok().map(|round| {
            let dice = round.clash.attack.iter().chain(&round.clash.defence);
            let faces: Vec<u8> = dice.map(|die| die.face).collect();
            (round.number, &round.attacker, &round.defender, round.step, faces)
        });
        (self.status(), round)
    }

    fn public_texts(&mut self) -> Vec<(String, &mut String)> {
        let mut texts = vec![("house rules".into(), &mut self.house_rules)];
        let opponents = self.opponents.iter_mut().map(|opponent| &mut opponent.rival);
        for rival in std::iter::once(&mut self.lone).chain(opponents) {
            let Rival { player, character, goal, resources } = rival;
            texts.push((format!("character {player}"), character));
            texts.push((format!("goal {player}"), goal));
            for Resource { id, name, effect, .. } in resources {
                texts.extend([(format!("resource {id}"), name), (format!("effect {id}"), effect)]);
            }
        }
        let extras = self.extras.iter_mut();
        texts.extend(extras.map(|extra| (format!("extra {}", extra.id), &mut extra.name)));
        match &mut self.phase {
            Phase::SettingUp { .. } => {}
            Phase::Playing(round) => {
                let intentions = round.clash.intentions.iter_mut();
                texts.extend(intentions.map(|it| (format!("intention {}", it.id), &mut it.name)));
            }
            Phase::Finished { epilogue, .. } => texts.push(("epilogue".into(), epilogue)),
        }
        texts
    }

    fn drop_blanks(&mut self) {
        self.extras.retain(|extra| !extra.name.is_empty());
    }

    fn write_up(&mut self, effects: &mut EffectsDraft) {
        if let Phase::Finished { epilogue, journalled, .. } = &mut self.phase
            && epilogue != journalled
            && let Some(line) = text::labelled("Epilogue", epilogue)
        {
            effects.log_public(Fact::new("epilogue_told"), line);
            journalled.clone_from(epilogue);
        }
    }

    fn title(&self, roster: &Roster) -> String {
        let lone = roster.name(&self.lone.player);
        format!("{lone} against {}", self.opponent_names(roster))
    }

    fn headline(&self, roster: &Roster) -> String {
        match &self.phase {
            Phase::SettingUp { .. } => "Being set up".into(),
            Phase::Playing(round) => format!(
                "Round {}: {} attacks {}",
                round.number,
                roster.name(&round.attacker),
                roster.name(&round.defender)
            ),
            Phase::Finished { outcome, .. } => self.verdict(*outcome, roster),
        }
    }

    fn names(&self, player: &Id) -> bool {
        self.rival(player).is_ok()
    }

    fn needs(&self, player: &Id) -> bool {
        self.names(player)
    }

    fn retell(view: &VisAVisView, fact: &Fact, text: &str) -> Vec<String> {
        view.retell(fact, text)
    }

    fn stakes(view: &VisAVisView) -> Vec<String> {
        view.stakes()
    }

    fn story(view: &VisAVisView) -> Vec<String> {
        view.story()
    }
}
