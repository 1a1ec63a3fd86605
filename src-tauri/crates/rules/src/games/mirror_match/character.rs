use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Act, MirrorMatch, Question, scene::Scene, vote::Tally};
use crate::{
    base::{Code, Id, Poles, Refusal, text},
    games::common::MoveContext,
    players::Roster,
};

/// All that is public of one player's part in the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Character {
    pub player: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub presence: Presence,
    pub dream: Dream,
    pub institution: Poles,
    pub dreamt: bool,
    /// Who holds this character's SECRET.
    pub holder: Option<Id>,
    /// Whether this player has read the card they hold.
    pub has_read: bool,
    /// Whether the GM has ended a deal that included this character.
    pub dealt_in: bool,
    pub scenes: [Scene; 4],
    /// The two votes on this character. Each is `None` until it opens.
    tallies: [Option<Tally>; 2],
}

/// Whether a player is taking part tonight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Present,
    /// Skipped for now, with their story waiting for them.
    Absent,
    Left,
}

/// A player's answers to the four questions of their dream.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Dream {
    pub despised: String,
    pub mirror_self: String,
    pub triumph: String,
    pub grind: String,
}

/// One of a dream's four answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DreamPart {
    Despised,
    MirrorSelf,
    Triumph,
    Grind,
}

impl Character {
    pub fn new(player: Id) -> Self {
        Self {
            player,
            name: String::new(),
            presence: Presence::Present,
            dream: Dream::default(),
            institution: Poles::default(),
            dreamt: false,
            holder: None,
            has_read: false,
            dealt_in: false,
            scenes: Default::default(),
            tallies: Default::default(),
        }
    }

    pub fn is_present(&self) -> bool {
        self.presence == Presence::Present
    }

    pub fn scene(&self, act: Act) -> &Scene {
        &self.scenes[act as usize]
    }

    pub fn scene_mut(&mut self, act: Act) -> &mut Scene {
        &mut self.scenes[act as usize]
    }

    pub fn tally(&self, question: Question) -> Option<&Tally> {
        self.tallies[question as usize].as_ref()
    }

    pub fn tally_mut(&mut self, question: Question) -> &mut Option<Tally> {
        &mut self.tallies[question as usize]
    }
}

impl MirrorMatch {
    pub(super) fn name_character(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        typed: &str,
    ) -> Result<(), Refusal> {
        context.must_act_for(player)?;
        self.character_mut(player)?.name = text::optional_name("A character's name", typed)?;
        context.set_undo_label(format!("name {}'s character", context.name(player)));
        Ok(())
    }

    pub(super) fn set_dream(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        part: DreamPart,
        typed: &str,
    ) -> Result<(), Refusal> {
        let dream = &mut self.character_mut(player)?.dream;
        *match part {
            DreamPart::Despised => &mut dream.despised,
            DreamPart::MirrorSelf => &mut dream.mirror_self,
            DreamPart::Triumph => &mut dream.triumph,
            DreamPart::Grind => &mut dream.grind,
        } = text::prose("A part of a dream", typed)?;
        context.set_undo_label(format!("write {}'s dream", context.name(player)));
        Ok(())
    }

    pub(super) fn set_institution(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        high: Option<String>,
        low: Option<String>,
    ) -> Result<(), Refusal> {
        let character = self.character_mut(player)?;
        character.institution.write(high, low)?;
        if character.dreamt {
            both_ends(&character.institution, "INSTITUTION", &context.name(player))?;
        }
        context.set_undo_label(format!("write {}'s INSTITUTION", context.name(player)));
        Ok(())
    }

    /// A dream can end once its two cards are written.
    pub(super) fn cards_written(&self, roster: &Roster, of: &Character) -> Result<(), Refusal> {
        let name = roster.name(&of.player);
        both_ends(&of.institution, "INSTITUTION", &name)?;
        both_ends(&self.secrets()?.card(&of.player), "SECRET", &name)
    }
}

pub(super) fn both_ends(poles: &Poles, card: &str, name: &str) -> Result<(), Refusal> {
    if poles.is_whole() {
        return Ok(());
    }
    Code::AgainstRules.refuse(format!("Write both ends of {name}'s {card}."))
}
