//! Where things stood, for a GM coming back after three weeks.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::GmView;
use crate::{
    clocks::{ClockKind, ClockView},
    games::{GameSummary, Status},
};

/// A reminder for the GM of where play stopped.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct Previously {
    pub games: Vec<OpenGame>,
    /// Clocks that are nearly at an end.
    pub clocks: Vec<ClockView>,
    /// The first prepared scene that has not been started.
    pub next_scene: Option<String>,
}

/// A game that is still being played, and what is at stake in it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct OpenGame {
    pub summary: GameSummary,
    pub stakes: Vec<String>,
}

impl GmView {
    /// Picks out what the GM needs in order to carry on.
    pub fn previously(&self) -> Previously {
        let open = self.table.games.iter().filter(|game| game.summary.status == Status::Playing);
        let next_scene = self.scenes.iter().find(|scene| !scene.started);
        Previously {
            games: open
                .map(|game| OpenGame { summary: game.summary.clone(), stakes: game.stakes() })
                .collect(),
            clocks: self.table.clocks.iter().filter(|c| is_close(c)).cloned().collect(),
            next_scene: next_scene.map(|scene| scene.title.clone()),
        }
    }
}

/// Whether a clock is within a quarter, or one tick, of its end.
fn is_close(clock: &ClockView) -> bool {
    let filled = clock.filled.unwrap_or_default();
    let left = match (clock.kind, clock.segments - filled) {
        (ClockKind::TugOfWar, left) => left.min(filled),
        (_, left) => left,
    };
    filled > 0 && (1..=(clock.segments / 4).max(1)).contains(&left)
}
