//! The tools, people and skills that give dice.

use serde::{Deserialize, Serialize};

use super::{Phase, Rival, VisAVis, origin::Origin};
use crate::{
    base::{Code, Fact, Id, Refusal, limits, text},
    games::common::MoveContext,
};

const MOST_DICE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Resource {
    pub id: Id,
    /// May be empty: a table can play with resources that are only spoken.
    pub name: String,
    pub spent: bool,
    /// `dice` and `effect` count only while special resources are on.
    pub dice: u8,
    pub effect: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

impl Resource {
    pub fn new(id: Id, name: String) -> Self {
        Self { id, name, spent: false, dice: 1, effect: String::new(), origin: None }
    }
}

pub(super) fn checked_dice(dice: i64) -> Result<u8, Refusal> {
    match u8::try_from(dice) {
        Ok(dice @ 1..=MOST_DICE) => Ok(dice),
        _ => Code::Limit.refuse(format!(
            "A resource gives 1 to {MOST_DICE} dice. Choose a number in that range."
        )),
    }
}

impl Rival {
    pub(super) fn is_dry(&self) -> bool {
        self.resources.iter().all(|resource| resource.spent)
    }

    pub(super) fn refresh(&mut self) {
        self.resources.iter_mut().for_each(|resource| resource.spent = false);
    }
}

impl VisAVis {
    /// A resource's owner, and its place in their list.
    pub(super) fn find_resource(&self, id: &Id) -> Result<(&Rival, usize), Refusal> {
        self.rivals()
            .find_map(|rival| Some((rival, rival.resources.iter().position(|r| r.id == *id)?)))
            .ok_or_else(|| id.unknown("resource"))
    }

    pub(super) fn resource_mut(&mut self, id: &Id) -> Result<&mut Resource, Refusal> {
        let mut resources = self.rivals_mut().flat_map(|rival| &mut rival.resources);
        resources.find(|r| r.id == *id).ok_or_else(|| id.unknown("resource"))
    }

    pub(super) fn dice_from(&self, resource: &Resource) -> u8 {
        if self.modules.special { resource.dice } else { 1 }
    }

    pub(super) fn add_resource(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        id: Id,
        name: &str,
    ) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Finished { .. }) {
            self.round()?;
        }
        id.claim("resource", self.find_resource(&id).is_ok())?;
        let in_play = self.round().is_ok();
        let rival = self.rival_mut(player)?;
        context.must_act_for(player)?;
        let place = rival.resources.len();
        text::check_limit("resources each", place, limits::LIST)?;
        let name = text::optional_name("A resource's name", name)?;
        rival.resources.push(Resource::new(id, name));
        if self.has_origins() {
            self.note_origins();
        }
        let label = self.rival(player)?.label(place, context.roster);
        context.set_undo_label(format!("add {label}"));
        if in_play {
            let fact = Fact::about("resource_gained", player);
            context
                .log_public(fact, format!("{} gains a resource: {label}.", context.name(player)));
        }
        Ok(())
    }

    pub(super) fn edit_resource(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
        name: Option<String>,
        dice: Option<i64>,
        effect: Option<String>,
    ) -> Result<(), Refusal> {
        if !self.modules.special && (dice.is_some() || effect.is_some()) {
            return Code::AgainstRules
                .refuse("Special resources are off in this game. Turn them on in the set-up.");
        }
        if dice.is_some() {
            self.may_change(id)?;
        }
        let resource = self.resource_mut(id)?;
        if let Some(name) = name {
            resource.name = text::optional_name("A resource's name", &name)?;
        }
        if let Some(effect) = effect {
            resource.effect = text::optional_name("A resource's effect", &effect)?;
        }
        if let Some(dice) = dice {
            resource.dice = checked_dice(dice)?;
        }
        let (owner, place) = self.find_resource(id)?;
        context.set_undo_label(format!("edit {}", owner.label(place, context.roster)));
        Ok(())
    }

    /// A resource whose dice are on the table must stay as it is until the round ends.
    pub(super) fn may_change(&self, id: &Id) -> Result<(), Refusal> {
        if self.round().is_ok_and(|round| round.uses(id)) {
            return Code::WrongStep
                .refuse("That resource is in use this round. Change it when the round is over.");
        }
        Ok(())
    }

    pub(super) fn remove_resource(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
    ) -> Result<(), Refusal> {
        self.may_change(id)?;
        let (owner, place) = self.find_resource(id)?;
        context.set_undo_label(format!("remove {}", owner.label(place, context.roster)));
        if self.round().is_ok() {
            self.note_origins();
        }
        self.take_resource(id).map(drop)
    }

    pub(super) fn take_resource(&mut self, id: &Id) -> Result<Resource, Refusal> {
        let (owner, place) = self.find_resource(id)?;
        let owner = owner.player.clone();
        Ok(self.rival_mut(&owner)?.resources.remove(place))
    }
}
