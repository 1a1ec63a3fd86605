//! A game of any kind as the campaign keeps it, and as a view lists it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameKind, GameState, GameStores, PlayView, Registered, Status, common::ViewContext};
use crate::{
    base::{Code, Collection, EffectsDraft, Id, Refusal, Stored, digest},
    players::Roster,
};

/// One game in a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub(crate) id: Id,
    pub(crate) put_away: bool,
    #[serde(rename = "play")]
    pub(crate) state: GameState,
    /// How many steps it has been through, so that a step differs from an earlier one just like it.
    #[serde(default)]
    pub(crate) steps: u32,
}

impl Stored for SavedGame {
    const NOUN: &'static str = "game";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// What a list of games shows of each.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct GameSummary {
    pub id: Id,
    pub kind: GameKind,
    pub status: Status,
    pub title: String,
    pub headline: String,
}

/// A game as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct GameView {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// An opaque string that changes whenever a move made earlier would now mean something else.
    pub step: String,
    #[serde(flatten)]
    pub play: PlayView,
}

impl GameView {
    /// All that has been written down, in sentences. It has no secrets, even where the view does.
    pub fn story(&self) -> Vec<String> {
        self.play.story()
    }

    /// What is being played for now, in sentences.
    pub fn stakes(&self) -> Vec<String> {
        self.play.stakes()
    }
}

impl SavedGame {
    /// Whether the table and the players know of this game.
    pub(crate) fn is_public(&self) -> bool {
        !self.put_away && self.state.status() != Status::SettingUp
    }

    pub(crate) fn summary(&self, roster: &Roster) -> GameSummary {
        GameSummary {
            id: self.id.clone(),
            kind: self.state.kind(),
            status: self.state.status(),
            title: self.state.title(roster),
            headline: self.state.headline(roster),
        }
    }

    /// A copy of the texts that the table reads as soon as they are typed, by name.
    pub(crate) fn texts(&self) -> BTreeMap<String, String> {
        let mut state = self.state.clone();
        state.public_texts().into_iter().map(|(name, text)| (name, std::mem::take(text))).collect()
    }

    pub(crate) fn step(&self, stores: &GameStores) -> String {
        digest(&[self.id.as_str(), &self.steps.to_string(), &self.state.step(&self.id, stores)])
    }

    pub(crate) fn view(&self, stores: &GameStores, context: ViewContext) -> GameView {
        GameView {
            summary: self.summary(context.roster),
            step: self.step(stores),
            play: self.state.view(&self.id, stores, context),
        }
    }
}

impl Collection<SavedGame> {
    pub fn create<G: Registered>(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        game: G,
    ) -> Result<(), Refusal> {
        effects.set_undo_label(format!("set up {}", G::NAME));
        self.add(SavedGame { id, put_away: false, state: game.into_state(), steps: 0 })
    }

    /// Refuses the id of a game of another kind.
    pub fn state_of<G: Registered>(&self, id: &Id) -> Result<&G, Refusal> {
        G::in_state(&self.get(id)?.state).ok_or_else(wrong_kind::<G>)
    }

    pub fn state_of_mut<G: Registered>(&mut self, id: &Id) -> Result<&mut G, Refusal> {
        G::in_state_mut(&mut self.edit(id)?.state).ok_or_else(wrong_kind::<G>)
    }

    pub fn all_of_kind<'a, G: Registered + 'a>(&'a self) -> impl Iterator<Item = &'a G> {
        self.iter().filter_map(|game| G::in_state(&game.state))
    }
}

fn wrong_kind<G: Registered>() -> Refusal {
    Code::Invalid.because(format!("That is not a game of {}. Check the game's id.", G::NAME))
}
