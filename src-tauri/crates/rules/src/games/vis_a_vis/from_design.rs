//! Setting a game up from a preset's contents, and reading them back from a game.

use super::{
    CharacterDesign, Extra, ExtraDesign, PresetDesign, ResourceDesign, Rival, VisAVis,
    modules::Balance,
    resource::{Resource, checked_dice},
    setup::STARTING_RESOURCES,
};
use crate::{
    base::{Code, Refusal},
    clocks::Dial,
    games::common::Game,
};

impl Extra {
    pub(super) fn all_of(design: &PresetDesign) -> Result<Vec<Self>, Refusal> {
        let extra = |(number, ExtraDesign { name, segments }): (usize, &ExtraDesign)| {
            let id = format!("extra-{number}").into();
            Ok(Self { id, name: name.clone(), dial: Dial::new(*segments)? })
        };
        (1..).zip(&design.extra_clocks).map(extra).collect()
    }

    pub(super) fn design(&self) -> ExtraDesign {
        ExtraDesign { name: self.name.clone(), segments: self.dial.segments().into() }
    }
}

impl Rival {
    fn take_on(&mut self, character: CharacterDesign) -> Result<(), Refusal> {
        (self.character, self.goal) = (character.name, character.goal);
        if !character.resources.is_empty() {
            self.resources.clear();
        }
        for (number, ResourceDesign { name, dice, effect }) in (1..).zip(character.resources) {
            let plain = Resource::new(format!("{}-{number}", self.player).into(), name);
            self.resources.push(Resource { dice: checked_dice(dice)?, effect, ..plain });
        }
        Ok(())
    }

    /// `usual` is how many resources this player gets when none are listed.
    fn design(&self, usual: usize) -> CharacterDesign {
        let resource = |Resource { name, dice, effect, .. }: &Resource| ResourceDesign {
            name: name.clone(),
            dice: (*dice).into(),
            effect: effect.clone(),
        };
        let mut resources: Vec<ResourceDesign> = self.resources.iter().map(resource).collect();
        if resources == vec![ResourceDesign::default(); usual] {
            resources.clear();
        }
        CharacterDesign { name: self.character.clone(), goal: self.goal.clone(), resources }
    }
}

impl VisAVis {
    /// Changes a new game to fit a design.
    pub(super) fn follow_design(&mut self, design: PresetDesign) -> Result<(), Refusal> {
        let design = design.checked()?;
        if self.opponents.len() != design.lone_clocks.len() {
            return Code::AgainstRules.refuse(format!(
                "{} is for {} players. Choose that many, or another preset.",
                design.title,
                design.lone_clocks.len() + 1
            ));
        }
        for (opponent, segments) in self.opponents.iter_mut().zip(&design.lone_clocks) {
            opponent.pressure = Dial::new(*segments)?;
        }
        self.shared = Dial::new(design.shared_clock)?;
        (self.modules, self.balance) = (design.modules, Balance::of(&design)?);
        self.extras = Extra::all_of(&design)?;
        (self.preset_title, self.house_rules) = (design.title, design.house_rules);
        self.rivals_mut().zip(design.characters).try_for_each(|(rival, it)| rival.take_on(it))
    }

    /// The game's set-up, as a preset would hold it.
    pub(super) fn design(&self) -> PresetDesign {
        let usual = |rival: &Rival| match rival.player == self.lone.player {
            true => STARTING_RESOURCES * self.opponents.len(),
            false => STARTING_RESOURCES,
        };
        let title = if self.preset_title.is_empty() { Self::NAME } else { &self.preset_title };
        PresetDesign {
            title: title.into(),
            house_rules: self.house_rules.clone(),
            modules: self.modules,
            pool_limit: self.balance.pool_limit.map(Into::into),
            equal_turns: self.balance.equal_turns,
            lone_clocks: self.opponents.iter().map(|o| o.pressure.segments().into()).collect(),
            shared_clock: self.shared.segments().into(),
            extra_clocks: self.extras.iter().map(Extra::design).collect(),
            characters: self.rivals().map(|rival| rival.design(usual(rival))).collect(),
        }
    }
}
