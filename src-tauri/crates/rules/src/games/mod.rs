//! The games, and the registry that lists them. `docs/architecture.md` says how to add one.

pub(crate) mod common;
mod dispatch;
pub mod flip;
pub mod mirror_match;
mod saved;
pub mod vis_a_vis;

pub use common::{Next, Status};
pub(crate) use dispatch::Registered;
pub(crate) use saved::SavedGame;
pub use saved::{GameSummary, GameView};

// The documents and the GM's view have a place for these, outside any one game.
pub(crate) use self::{
    flip::{Sheet, SheetView, StartingTraits},
    mirror_match::{BegunCups, EmptiedCups},
    vis_a_vis::{Preset, PresetView},
};

// `store` names the game's field in `GameStores`.
dispatch::register_games! {
    MirrorMatch { module: mirror_match, view: MirrorMatchView, store: cups },
    Flip { module: flip, view: FlipView, store: sheets },
    VisAVis { module: vis_a_vis, view: VisAVisView, store: presets },
}
