//! Flip, by John Harper: a coin settles each conflict, and traits buy more flips.
//!
//! Sheets belong to the campaign, so they outlive any one game. Nothing here is secret.

mod column;
mod conflict;
mod moves;
mod sheet;
mod view;

use serde::{Deserialize, Serialize};

pub use column::ColumnName;
pub use conflict::{Coin, Toss};
pub use moves::FlipMove;
pub(crate) use moves::play;
pub use sheet::{Sheet, SheetEdit, StartingTraits};
pub(crate) use sheet::{add_sheet, edit_sheet, remove_sheet, set_starting_traits};
pub use view::*;

use self::conflict::{Conflict, Settled};
use crate::{Campaign, GameKind, Id, PlayView, Status, Viewer, game::Playable, player::Roster};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Flip {
    title: String,
    /// Counted from 1; 0 until the game begins.
    scene: u32,
    scene_title: String,
    conflict: Option<Conflict>,
    /// The scene's latest conflict. The journal has the rest.
    last: Option<Settled>,
    /// It only changes what is put forward: either coin is always accepted.
    real_coin: bool,
    over: bool,
}

impl Playable for Flip {
    fn kind(&self) -> GameKind {
        GameKind::Flip
    }

    fn status(&self) -> Status {
        match (self.scene, self.over) {
            (_, true) => Status::Finished,
            (0, _) => Status::SettingUp,
            _ => Status::Playing,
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

    fn view(&self, viewer: &Viewer, campaign: &Campaign, id: &Id) -> PlayView {
        let flip = Box::new(self.seen_by(viewer, campaign, id));
        PlayView::Flip { flip }
    }
}
