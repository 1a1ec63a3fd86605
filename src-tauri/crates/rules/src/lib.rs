//! The rules of every game, and what each viewer may know of them.
//!
//! Nothing here reads a file, a clock or a global source of chance: [`apply`] turns a campaign
//! and an action into the next campaign, and [`View::of`] builds one viewer's picture of it.
//!
//! The folders are layers, and each uses only those before it: `base`; `players`, `dice`, `clocks`,
//! `notebook` and `prep`; `games`; `campaign`; `engine`; `folder_import`; `views`; `recap`.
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

mod base;
mod campaign;
mod clocks;
mod compat;
mod dice;
mod engine;
mod folder_import;
mod games;
pub mod notebook;
mod players;
pub mod prep;
mod recap;
mod views;

pub use base::{
    Audience, Chance, Code, Colour, Die, Effects, Faces, Fact, Id, ItemRef, JournalWork, Line,
    Picture, Poles, Purge, Ranked, Refusal, Revision, Viewer, limits, odds,
};
pub use campaign::{Campaign, Change, CoverView, Document, ExportedNote, Kind, NotePlace};
pub use clocks::{
    ClockChange, ClockEdit, ClockKind, ClockReading, ClockView, Effect, Link, NewClock, RaceView,
    Shape, TrackerReading, TrackerShape, TrackerView, TurnMove, TurnMoveView, TurnRule, TurnView,
    Visibility,
};
pub use compat::*;
pub use dice::{
    Band, BandView, BandedRoll, FacesReading, RollEdit, RollOdds, RollReading, RollerView,
    SavedRoll, SavedRollView, TotalOdds, Varies,
};
pub use engine::{
    Action, Circumstances, ImportContents, Transition, apply, apply_in, import, import_with_facts,
};
pub use folder_import::{
    ClockOffer, FolderContents, FolderImport, FolderSummary, FolderTally, import_with_folders,
};
pub use games::*;
pub use players::{Boundary, BoundaryKind, PlayerView};
pub use recap::{JournalEntry, RecapChapter, RecapLine, RecapSection, RecapSectionKind, RecapView};
pub use views::{
    GmView, History, Hit, InvitationView, LineView, OpenGame, Place, Previously, Search, SeatView,
    StepView, TableView, View,
};
