//! The moves of one round: the attacker rolls and groups, the defender rolls and places.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Phase, VisAVis,
    clash::{Clash, Role, Rolled},
};
use crate::{
    base::{Code, Faces, Fact, Id, Refusal, dice, limits, text},
    games::common::MoveContext,
    players::Roster,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub number: u32,
    pub attacker: Id,
    pub defender: Id,
    /// Which opponent attacks when it is next their side's turn.
    rotation: usize,
    pub step: Step,
    /// The resources picked for the coming roll.
    pub activated: Vec<Id>,
    pub clash: Clash,
}

/// The four steps of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RoundStep")]
pub enum Step {
    /// The attacker activates resources.
    Attack,
    Group,
    /// The defender activates resources.
    Defend,
    Place,
}

const ROLLING: &[Step] = &[Step::Attack, Step::Defend];
const ARRANGING: &[Step] = &[Step::Group, Step::Place];

impl Round {
    pub fn first(game: &VisAVis, attacker: Id) -> Self {
        Self::opening(game, 1, attacker, 0)
    }

    fn opening(game: &VisAVis, number: u32, attacker: Id, rotation: usize) -> Self {
        let seat = game.opponents.iter().position(|o| o.rival.player == attacker);
        let target = game.opponents.iter().find(|o| !o.pressure.is_full());
        Self {
            number,
            attacker,
            defender: match (seat, target) {
                (None, Some(target)) => target.rival.player.clone(),
                _ => game.lone.player.clone(),
            },
            rotation: seat.map_or(rotation, |seat| (seat + 1) % game.opponents.len()),
            step: Step::Attack,
            activated: Vec::new(),
            clash: Clash::default(),
        }
    }

    pub fn following(&self, game: &VisAVis) -> Self {
        let attacker = match game.opponents.get(self.rotation) {
            Some(opponent) if self.attacker == game.lone.player => &opponent.rival.player,
            _ => &game.lone.player,
        };
        Self::opening(game, self.number.saturating_add(1), attacker.clone(), self.rotation)
    }

    pub fn role(&self) -> Role {
        match self.step {
            Step::Attack | Step::Group => Role::Attack,
            Step::Defend | Step::Place => Role::Defence,
        }
    }

    /// Whose move it is.
    pub fn mover(&self) -> &Id {
        match self.role() {
            Role::Attack => &self.attacker,
            Role::Defence => &self.defender,
        }
    }

    pub fn is_rolling(&self) -> bool {
        ROLLING.contains(&self.step)
    }

    pub fn uses(&self, resource: &Id) -> bool {
        let mut dice = self.clash.attack.iter().chain(&self.clash.defence);
        self.activated.contains(resource) || dice.any(|die| die.resource == *resource)
    }

    /// What the mover has to do: "South: place your dice against the intentions".
    pub fn prompt(&self, roster: &Roster) -> String {
        let task = match self.step {
            Step::Attack => "choose resources for your attack",
            Step::Group => "group your dice into intentions",
            Step::Defend => "choose resources for your defence",
            Step::Place => "place your dice against the intentions",
        };
        format!("{}: {task}", roster.name(self.mover()))
    }

    pub fn may_roll(&self) -> Result<(), Refusal> {
        if self.activated.is_empty() {
            return Code::AgainstRules.refuse("Choose at least one resource, or pass.");
        }
        Ok(())
    }

    pub fn may_declare(&self) -> Result<(), Refusal> {
        if self.clash.intentions.is_empty() {
            return Code::AgainstRules.refuse("Put at least one die in an intention.");
        }
        Ok(())
    }
}

impl VisAVis {
    /// Takes the round out to work on, if it stands at one of `steps` and is the actor's move.
    /// [`VisAVis::go_on`] or [`VisAVis::close`] puts one back. A copy would make self-play slow.
    pub(super) fn take_round(
        &mut self,
        context: &MoveContext,
        steps: &[Step],
    ) -> Result<Round, Refusal> {
        let round = match std::mem::replace(&mut self.phase, Phase::SettingUp { first: None }) {
            Phase::Playing(round) => round,
            other => {
                self.phase = other;
                return self.round().cloned();
            }
        };
        context.must_act_for(round.mover())?;
        if !steps.contains(&round.step) {
            let prompt = round.prompt(context.roster);
            return Code::WrongStep.refuse(format!("It is not time for that. {prompt}."));
        }
        Ok(round)
    }

    pub(super) fn go_on(&mut self, round: Round) -> Result<(), Refusal> {
        self.phase = Phase::Playing(round);
        Ok(())
    }

    /// The resource behind each die of the coming roll, in the order of the mover's list.
    pub(super) fn pool(&self, round: &Round) -> Vec<Id> {
        let resources = self.rivals().flat_map(|rival| &rival.resources);
        resources
            .filter(|resource| round.activated.contains(&resource.id))
            .flat_map(|resource| vec![resource.id.clone(); self.dice_from(resource).into()])
            .collect()
    }

    /// What to call each resource of the coming roll, in the order of [`VisAVis::pool`].
    pub(super) fn pool_labels(&self, round: &Round, roster: &Roster) -> Vec<String> {
        let Ok(mover) = self.rival(round.mover()) else { return Vec::new() };
        let resources = mover.resources.iter().enumerate();
        resources
            .filter(|(_, resource)| round.activated.contains(&resource.id))
            .map(|(place, resource)| match self.dice_from(resource) {
                1 => mover.label(place, roster),
                dice => format!("{} ({dice} dice)", mover.label(place, roster)),
            })
            .collect()
    }

    pub(super) fn aim(&mut self, context: &mut MoveContext, player: Id) -> Result<(), Refusal> {
        let mut round = self.take_round(context, &[Step::Attack, Step::Group])?;
        let (lone, name) = (context.name(&self.lone.player), context.name(&player));
        if round.attacker != self.lone.player {
            return Code::AgainstRules
                .refuse(format!("Only {lone} picks a target. The others all attack {lone}."));
        }
        if self.opponent_mut(&player)?.pressure.is_full() {
            return Code::AgainstRules
                .refuse(format!("The clock against {name} is full. Pick another opponent."));
        }
        context.set_undo_label(format!("aim at {name}"));
        round.defender = player;
        self.go_on(round)
    }

    pub(super) fn activate(
        &mut self,
        context: &mut MoveContext,
        resources: &[Id],
    ) -> Result<(), Refusal> {
        let mut round = self.take_round(context, ROLLING)?;
        for id in resources {
            let (owner, place) = self.find_resource(id)?;
            let label = || owner.label(place, context.roster);
            if owner.player != *round.mover() {
                return Code::OutOfTurn.refuse(format!(
                    "{} belongs to {}. {}.",
                    label(),
                    context.name(&owner.player),
                    round.prompt(context.roster)
                ));
            }
            if owner.resources[place].spent {
                return Code::AgainstRules.refuse(format!("{} is spent. Choose another.", label()));
            }
            if round.activated.contains(id) {
                return Code::AgainstRules
                    .refuse(format!("{} is already in the pool. Choose another.", label()));
            }
            round.activated.push(id.clone());
        }
        context.set_undo_label(match resources {
            [one] => {
                let (owner, place) = self.find_resource(one)?;
                format!("activate {}", owner.label(place, context.roster))
            }
            several => format!("activate {} resources", several.len()),
        });
        let limit = self.balance.pool_limit.map(usize::from);
        if let Some(limit) = limit.filter(|limit| round.activated.len() > *limit) {
            return Code::AgainstRules.refuse(format!(
                "The pool limit is {} in one roll. Put one back, or roll.",
                text::count(limit, "resource", "resources")
            ));
        }
        if self.pool(&round).len() > limits::POOL {
            return Code::Limit.refuse(format!(
                "A pool holds at most {} dice. Roll the ones you have.",
                limits::POOL
            ));
        }
        self.go_on(round)
    }

    pub(super) fn deactivate(&mut self, context: &mut MoveContext, id: &Id) -> Result<(), Refusal> {
        let mut round = self.take_round(context, ROLLING)?;
        let (owner, place) = self.find_resource(id)?;
        context.set_undo_label(format!("put back {}", owner.label(place, context.roster)));
        round.activated.retain(|activated| activated != id);
        self.go_on(round)
    }

    pub(super) fn roll(
        &mut self,
        context: &mut MoveContext,
        real: Option<&Faces>,
    ) -> Result<(), Refusal> {
        let mut round = self.take_round(context, ROLLING)?;
        round.may_roll()?;
        let pool = self.pool(&round);
        let faces = dice::roll(&vec![self.modules.die; pool.len()], real, context.chance)?;
        if !self.untold {
            self.tell_roll(context, &round, &faces, context.is_players_own(real));
        }
        for id in std::mem::take(&mut round.activated) {
            self.resource_mut(&id)?.spent = self.modules.limit.spends_on_use();
        }
        let role = round.role();
        *round.clash.dice_mut(role) = faces
            .into_iter()
            .zip(pool)
            .map(|(face, resource)| Rolled { face, resource, intention: None })
            .collect();
        round.step = if role == Role::Attack { Step::Group } else { Step::Place };
        self.go_on(round)
    }

    /// The journal names the resources in the order of their dice.
    fn tell_roll(&self, context: &mut MoveContext, round: &Round, faces: &[u8], is_own: bool) {
        let labels = text::list(self.pool_labels(round, context.roster));
        let (name, rolled) = (context.name(round.mover()), text::list(faces));
        let (kind, verb) = match round.role() {
            Role::Attack => ("attack_rolled", "attacks"),
            Role::Defence => ("defence_rolled", "defends"),
        };
        let fact = Fact::about(kind, round.mover()).with(faces.iter().copied());
        context.set_undo_label(format!("{name}'s roll"));
        context.mark_seen(format!("{name}'s roll of {rolled}"));
        let how = if is_own { " on real dice" } else { "" };
        context.log_public(fact, format!("{name} {verb} with {labels}, and rolls {rolled}{how}."));
    }

    pub(super) fn pass(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        let round = self.take_round(context, ROLLING)?;
        let name = context.name(round.mover());
        context.set_undo_label(format!("{name}'s pass"));
        context.log_public(Fact::about("turn_passed", round.mover()), format!("{name} passes."));
        self.close(context, round)
    }

    pub(super) fn group(
        &mut self,
        context: &mut MoveContext,
        intention: &Id,
        dice: &[usize],
        name: Option<String>,
    ) -> Result<(), Refusal> {
        let mut round = self.take_round(context, ARRANGING)?;
        let role = round.role();
        if dice.is_empty() {
            return Code::AgainstRules.refuse("An intention needs at least one die. Give it one.");
        }
        for &place in dice {
            let die = round.clash.die(role, place)?;
            if die.intention.is_some() {
                return Code::AgainstRules.refuse(format!(
                    "That {} is already placed, and a die serves once. Move it, or use another.",
                    die.face
                ));
            }
            round.clash.place(role, place, Some(intention))?;
        }
        self.go_on(round)?;
        if let Some(name) = name {
            self.name_intention(context, intention, &name)?;
        }
        context.set_undo_label("place dice");
        Ok(())
    }

    pub(super) fn move_die(
        &mut self,
        context: &mut MoveContext,
        die: usize,
        intention: Option<&Id>,
    ) -> Result<(), Refusal> {
        let mut round = self.take_round(context, ARRANGING)?;
        round.clash.place(round.role(), die, intention)?;
        context.set_undo_label("place die");
        self.go_on(round)
    }

    /// A name can be corrected until the round ends.
    pub(super) fn name_intention(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
        name: &str,
    ) -> Result<(), Refusal> {
        let mut round = self.round()?.clone();
        context.must_act_for(&round.attacker)?;
        round.clash.name(id, name)?;
        context.set_undo_label("name an intention");
        self.go_on(round)
    }

    pub(super) fn declare(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        let mut round = self.take_round(context, &[Step::Group])?;
        round.may_declare()?;
        context.set_undo_label("declare intentions");
        round.step = Step::Defend;
        self.go_on(round)
    }

    pub(super) fn resolve(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        let round = self.take_round(context, &[Step::Place])?;
        context.set_undo_label(format!("resolve round {}", round.number));
        self.close(context, round)
    }
}
