//! Flip, by John Harper: a coin settles each conflict, and traits buy more flips.
//!
//! Sheets belong to the campaign, so they outlive any one game. Nothing here is secret.

mod column;
mod conflict;
mod moves;
mod sheet;
mod sheets;
mod story;
mod view;
mod view_builder;

use std::{collections::BTreeMap, fmt::Debug};

use serde::{Deserialize, Serialize};

pub use column::ColumnName;
pub use conflict::Toss;
pub use moves::FlipMove;
pub use sheet::{Sheet, SheetEdit, StartingTraits};
pub(crate) use sheets::Sheets;
pub use view::*;

use self::conflict::{Conflict, Settled};
pub use crate::base::Coin;
use crate::{
    base::{EffectsDraft, Fact, Id, Refusal, text},
    games::common::{Game, MoveContext, Status, ViewContext},
    players::Roster,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Flip {
    title: String,
    /// Counted from 1; 0 until the game begins.
    scene: u32,
    scene_title: String,
    /// The scene's title as the journal has it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    journalled_title: String,
    conflict: Option<Conflict>,
    /// The scene's latest conflict. The journal has the rest.
    last: Option<Settled>,
    /// Whether the table flips a real coin. This only changes which button is offered: either coin
    /// is always accepted.
    real_coin: bool,
    /// The players who have chosen a coin for their own phone.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    own_coins: BTreeMap<Id, bool>,
    over: bool,
}

impl Game for Flip {
    const NAME: &'static str = "Flip";
    type Move = FlipMove;
    type View = FlipView;
    type Store = Sheets;

    fn play(
        &mut self,
        id: &Id,
        sheets: &mut Sheets,
        context: &mut MoveContext,
        action: FlipMove,
    ) -> Result<(), Refusal> {
        moves::play(self, id, sheets, context, action)
    }

    fn view(&self, id: &Id, sheets: &Sheets, context: ViewContext) -> FlipView {
        self.build_view(id, sheets, context)
    }

    fn status(&self) -> Status {
        match (self.scene, self.over) {
            (_, true) => Status::Finished,
            (0, _) => Status::SettingUp,
            _ => Status::Playing,
        }
    }

    fn step(&self, _: &Id, _: &Sheets) -> impl Debug {
        (self.scene, self.over, &self.conflict)
    }

    fn public_texts(&mut self) -> Vec<(String, &mut String)> {
        let mut texts = vec![("title", &mut self.title), ("scene", &mut self.scene_title)];
        if let Some(Conflict { good, bad, .. }) = &mut self.conflict {
            texts.extend([("heads", good), ("tails", bad)]);
        }
        texts.into_iter().map(|(name, text)| (name.into(), text)).collect()
    }

    fn write_up(&mut self, effects: &mut EffectsDraft) {
        let title = &self.scene_title;
        if self.scene > 0 && !title.is_empty() && *title != self.journalled_title {
            let fact = Fact::new("flip_scene_named").with([self.scene]);
            effects.log_public(fact, format!("Scene {}: {}", self.scene, text::sentence(title)));
            self.journalled_title.clone_from(title);
        }
    }

    fn title(&self, _: &Roster) -> String {
        match self.title.as_str() {
            "" => "A game of Flip".into(),
            title => title.into(),
        }
    }

    fn headline(&self, _: &Roster) -> String {
        match (self.status(), &self.conflict) {
            (Status::SettingUp, _) => "Being set up".into(),
            (Status::Finished, _) => "The story is told".into(),
            (_, Some(conflict)) => format!("Scene {}: {}", self.scene, conflict.standing()),
            _ => format!("Scene {}", self.scene),
        }
    }

    fn names(&self, _: &Id) -> bool {
        false
    }

    fn needs(&self, _: &Id) -> bool {
        false
    }

    fn retell(_: &FlipView, fact: &Fact, text: &str) -> Vec<String> {
        story::retell(fact, text)
    }

    fn stakes(view: &FlipView) -> Vec<String> {
        view.stakes()
    }
}
