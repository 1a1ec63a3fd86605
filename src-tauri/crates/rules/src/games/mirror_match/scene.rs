//! The four scenes of each story: two of the character's own, an interlude and an ending.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MirrorMatch, Outcome, character::Character, roll::Roll};
use crate::{
    base::{Code, Fact, Id, Refusal, text},
    games::common::MoveContext,
};

/// One of the four scenes of a character's story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    First,
    Second,
    Interlude,
    Ending,
}

impl Act {
    pub(super) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Interlude, Self::Ending];

    /// Its place in the story, from 1.
    pub(super) fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Whether judges fill its cup.
    pub(super) fn is_judged(self) -> bool {
        matches!(self, Self::First | Self::Second)
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "first scene",
            Self::Second => "second scene",
            Self::Interlude => "interlude",
            Self::Ending => "ending",
        })
    }
}

/// Whether a scene is yet to come, being played or over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    #[default]
    Waiting,
    Playing,
    Played,
    /// Left unplayed, to shorten the evening.
    Skipped,
}

/// One scene. All of it is public, so none of it can be written until the scene is framed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Scene {
    pub progress: Progress,
    pub title: String,
    pub goal: String,
    /// What happened, escalations included.
    pub story: String,
    /// Any tied rolls, followed by the roll that decided the scene.
    pub rolls: Vec<Roll>,
    /// Whether the GM has called for the next roll's dice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub called: bool,
}

pub(super) struct Wording {
    pub title: Option<String>,
    pub goal: Option<String>,
    pub story: Option<String>,
}

impl Scene {
    pub fn is_over(&self) -> bool {
        matches!(self.progress, Progress::Played | Progress::Skipped)
    }

    pub fn is_decided(&self) -> bool {
        self.rolls.last().is_some_and(|roll| roll.outcome() != Outcome::Tie)
    }

    pub fn may_end(&self, act: Act) -> Result<(), Refusal> {
        match self.progress {
            Progress::Waiting => Code::WrongStep.refuse("Frame the scene first."),
            _ if act == Act::Ending || self.is_decided() => Ok(()),
            _ if self.rolls.is_empty() => Code::WrongStep.refuse("Roll for the conflict first."),
            _ => Code::WrongStep.refuse("A tie decides nothing. Escalate, and roll again."),
        }
    }

    fn word(&mut self, Wording { title, goal, story }: Wording) -> Result<(), Refusal> {
        if let Some(title) = title {
            self.title = text::optional_name("A scene's title", &title)?;
        }
        if let Some(goal) = goal {
            self.goal = text::optional_name("A scene's goal", &goal)?;
        }
        if let Some(story) = story {
            self.story = text::prose("A scene's story", &story)?;
        }
        Ok(())
    }
}

impl MirrorMatch {
    /// The active character and their scene, if it has been framed.
    pub(super) fn staged(&self) -> Option<(&Character, Act)> {
        let (active, act) = self.active().zip(self.phase().act())?;
        (active.scene(act).progress == Progress::Playing).then_some((active, act))
    }

    /// Whether one of a character's own two scenes is being played.
    pub(super) fn in_scene(&self) -> bool {
        self.staged().is_some_and(|(_, act)| act.is_judged())
    }

    pub(super) fn frame(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        wording: Wording,
    ) -> Result<(), Refusal> {
        let Some(act) = self.phase().act().filter(|act| act.is_judged()) else {
            return Err(self.not_now(context.roster, "No scene can be framed"));
        };
        self.turn_to(context, player)?;
        let name = context.name(player);
        let scene = self.character_mut(player)?.scene_mut(act);
        if scene.progress != Progress::Waiting {
            return Code::WrongStep
                .refuse(format!("{name}'s {act} is being played. Finish it first."));
        }
        scene.progress = Progress::Playing;
        scene.word(wording)?;
        context.set_undo_label(format!("frame {name}'s {act}"));
        let fact = Fact::about("act_begun", player).with([act.number()]);
        context.log_public(fact, format!("{name}'s {act} begins."));
        Ok(())
    }

    pub(super) fn word_scene(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        act: Act,
        wording: Wording,
    ) -> Result<(), Refusal> {
        let name = context.name(player);
        let scene = self.character_mut(player)?.scene_mut(act);
        if scene.progress == Progress::Waiting {
            return Code::WrongStep.refuse(format!(
                "{name}'s {act} has not begun, and the table would see this. Write it as prep."
            ));
        }
        context.set_undo_label(format!("write {name}'s {act}"));
        scene.word(wording)
    }
}
