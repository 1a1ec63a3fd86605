//! What a viewer gets of Flip. Everyone knows everything; only the moves on offer differ.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{ColumnName, FlipMove as Move, Toss};
use crate::{base::Id, games::common::Next, players::PlayerView};

pub(super) type Offer = Next<Move>;

/// A game of Flip as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct FlipView {
    pub title: String,
    pub scene: u32,
    pub scene_title: String,
    pub real_coin: bool,
    pub sheets: Vec<SheetView>,
    pub conflict: Option<ConflictView>,
    /// The scene's latest conflict, once it is settled.
    pub last: Option<ConflictView>,
    pub next: Option<Offer>,
    pub offers: Vec<Offer>,
}

/// A character's sheet, with the moves that this viewer can make on it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct SheetView {
    pub id: Id,
    pub player: PlayerView,
    pub name: String,
    pub concept: String,
    /// Experience, then Trials.
    pub columns: [ColumnView; 2],
    /// What keeps it a draft.
    pub lacks: Option<String>,
    pub hint: Option<String>,
    pub call: Option<Offer>,
}

/// One column of a sheet: its traits and its marks.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ColumnView {
    pub name: ColumnName,
    pub traits: Vec<TraitView>,
    pub marks: u8,
    /// Traits earned and not yet named.
    pub owed: usize,
    /// Starting traits not yet written.
    pub short: usize,
}

/// One trait on a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct TraitView {
    pub id: Id,
    pub name: String,
    pub spent: bool,
    /// The move that spends or refreshes the trait.
    pub touch: Option<Offer>,
}

/// A conflict: its stakes, its flips so far, and what another flip would cost.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ConflictView {
    pub sheet: Id,
    pub name: String,
    pub good: String,
    pub bad: String,
    pub agreed: bool,
    pub tosses: Vec<Toss>,
    /// Whether a player typed in the latest face from a real coin.
    pub typed_in: bool,
    /// What flipping again costs; or, once settled, how it ended.
    pub says: String,
    /// The column that flipping again would mark.
    pub marks: Option<ColumnName>,
    /// The chance of ending on heads by flipping now, and spending Experience until it shows.
    pub odds: Option<f64>,
}
