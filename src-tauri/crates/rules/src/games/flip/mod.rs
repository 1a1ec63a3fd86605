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

use std::fmt::Debug;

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
    base::{Id, Refusal},
    games::common::{Game, MoveContext, Status, ViewContext},
    players::Roster,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Flip {
    title: String,
    /// Counted from 1; 0 until the game begins.
    scene: u32,
    scene_title: String,
    conflict: Option<Conflict>,
    /// The scene's latest conflict. The journal has the rest.
    last: Option<Settled>,
    /// Whether the table flips a real coin. This only changes which button is offered: either coin
    /// is always accepted.
    real_coin: bool,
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

    fn stakes(view: &FlipView) -> Vec<String> {
        view.stakes()
    }
}
