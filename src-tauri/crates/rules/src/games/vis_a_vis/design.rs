//! All that a preset says about a game, in the form that is edited, played against itself and
//! written to files.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Modules,
    between_rounds::MOST_EXTRAS,
    modules::checked_pool_limit,
    resource::checked_dice,
    setup::{DUEL_SEGMENTS, MOST_OPPONENTS, SEGMENTS_EACH},
};
use crate::{
    base::{Code, Refusal, limits, text},
    clocks::Dial,
};

/// The contents of a preset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PresetDesign {
    pub title: String,
    /// Rules for the table to keep. The app does not enforce them.
    #[serde(default)]
    pub house_rules: String,
    #[serde(default)]
    pub modules: Modules,
    /// The most resources in one roll.
    #[serde(default)]
    pub pool_limit: Option<i64>,
    #[serde(default)]
    pub equal_turns: bool,
    /// The segments of the first player's clocks, one for each opponent.
    pub lone_clocks: Vec<i64>,
    /// The segments of the clock that the opponents fill.
    pub shared_clock: i64,
    #[serde(default)]
    pub extra_clocks: Vec<ExtraDesign>,
    /// One for each player, in the order that they are picked. Those left out are blank.
    #[serde(default)]
    pub characters: Vec<CharacterDesign>,
}

/// An extra clock that a preset's games start with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExtraDesign {
    pub name: String,
    pub segments: i64,
}

/// A ready-made character. With no resources listed, it starts with the usual unnamed ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CharacterDesign {
    pub name: String,
    pub goal: String,
    pub resources: Vec<ResourceDesign>,
}

/// A ready-made resource. `dice` and `effect` count only while special resources are on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ResourceDesign {
    pub name: String,
    pub dice: i64,
    pub effect: String,
}

impl Default for ResourceDesign {
    fn default() -> Self {
        Self { name: String::new(), dice: 1, effect: String::new() }
    }
}

impl PresetDesign {
    /// Trims its text, and gives it a character for every player.
    ///
    /// # Errors
    /// If no game could be set up from it.
    pub fn checked(mut self) -> Result<Self, Refusal> {
        self.title = text::name("A preset's title", &self.title)?;
        self.house_rules = checked_house_rules(&self.house_rules)?;
        checked_pool_limit(self.pool_limit)?;
        let opponents = self.lone_clocks.len();
        if !(1..=MOST_OPPONENTS).contains(&opponents) {
            return Code::AgainstRules.refuse(format!(
                "The first player has a clock for each of 1 to {MOST_OPPONENTS} opponents, and this preset gives them {opponents}."
            ));
        }
        for segments in self.lone_clocks.iter().chain([&self.shared_clock]) {
            Dial::new(*segments)?;
        }
        for (earlier, extra) in self.extra_clocks.iter_mut().enumerate() {
            text::check_limit("extra clocks in a game", earlier, MOST_EXTRAS)?;
            extra.name = text::name("A clock's name", &extra.name)?;
            Dial::new(extra.segments)?;
        }
        if self.characters.len() > opponents + 1 {
            return Code::AgainstRules.refuse(format!(
                "There are {} characters for {} players. Remove one, or add an opponent's clock.",
                self.characters.len(),
                opponents + 1
            ));
        }
        self.characters.resize_with(opponents + 1, CharacterDesign::default);
        self.characters.iter_mut().try_for_each(CharacterDesign::check)?;
        Ok(self)
    }

    /// Seats this many players. The clocks go back to sizes that suit that many.
    pub(super) fn seat(&mut self, players: usize) -> Result<(), Refusal> {
        let opponents = players.saturating_sub(1);
        if !(1..=MOST_OPPONENTS).contains(&opponents) {
            return Code::AgainstRules.refuse("Vis-a-Vis is for 2 to 6 players.");
        }
        if opponents != self.lone_clocks.len() {
            let each = if opponents == 1 { DUEL_SEGMENTS } else { SEGMENTS_EACH };
            self.lone_clocks = vec![each; opponents];
            self.shared_clock = each * opponents as i64;
            self.characters.truncate(players);
        }
        Ok(())
    }
}

impl CharacterDesign {
    fn check(&mut self) -> Result<(), Refusal> {
        self.name = text::optional_name("A character's name", &self.name)?;
        self.goal = text::optional_name("A goal", &self.goal)?;
        for (earlier, resource) in self.resources.iter_mut().enumerate() {
            text::check_limit("resources each", earlier, limits::LIST)?;
            resource.name = text::optional_name("A resource's name", &resource.name)?;
            resource.effect = text::optional_name("A resource's effect", &resource.effect)?;
            checked_dice(resource.dice)?;
        }
        Ok(())
    }
}

pub(super) fn checked_house_rules(typed: &str) -> Result<String, Refusal> {
    text::prose("The text of the house rules", typed)
}
