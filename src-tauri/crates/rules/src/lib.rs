//! The rules of every game, and what each viewer may know of them.
//!
//! Nothing here reads a file, a clock or a global source of chance: [`apply`] turns a campaign
//! and an action into the next campaign, and [`View::of`] builds one viewer's picture of it.
//!
//! ```
//! use obverse_rules::{Action, Campaign, Viewer, Visibility, apply};
//!
//! let add = Action::AddClock {
//!     id: "alarm".into(),
//!     name: "Alarm".into(),
//!     segments: 6,
//!     visibility: Some(Visibility::Hidden),
//!     colour: None,
//! };
//! let campaign = Campaign::new("Harbour City")?;
//! assert!(apply(&campaign, &Viewer::Table, add.clone(), &mut rand::rng()).is_err());
//! let transition = apply(&campaign, &Viewer::Gm, add, &mut rand::rng())?;
//! assert_eq!(transition.record.label, "add Alarm");
//! # Ok::<(), obverse_rules::Refusal>(())
//! ```

mod action;
mod apply;
mod campaign;
mod card;
mod chance;
mod clock;
mod colour;
mod dice;
pub mod flip;
mod game;
mod id;
pub mod limits;
pub mod mirror_match;
pub mod odds;
mod parcel;
mod player;
pub mod prep;
mod previously;
mod purge;
mod record;
mod refusal;
mod room;
mod safety;
mod search;
mod shelf;
mod story;
mod text;
mod turn;
mod view;
pub mod vis_a_vis;

pub use action::Action;
pub use apply::{Transition, apply};
pub use campaign::{Campaign, Change, Document, Kind};
pub use card::Poles;
pub use chance::Chance;
pub use clock::{ClockEdit, ClockKind, ClockView, Effect, Link, NewClock, RaceView, Visibility};
pub use colour::Colour;
pub use dice::{Die, Faces};
pub use game::{GameKind, GameSummary, GameView, PlayView, Status};
pub use id::Id;
pub use parcel::{Parcel, import};
pub use player::PlayerView;
pub use previously::{OpenGame, Previously};
pub use purge::Purge;
pub use record::{Audience, Line, Picture, Record, Thing};
pub use refusal::{Code, Refusal};
pub use room::CoverView;
pub use safety::{Boundary, BoundaryKind};
pub use search::{Hit, Place, Search};
pub use shelf::Ranked;
pub use turn::Next;
pub use view::{GmView, History, LineView, SeatView, StepView, TableView, View, Viewer};
