//! Finding words across a campaign. The results are not covered on screen, so SECRETs and tied
//! notes are never searched.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    base::{Id, Viewer},
    campaign::Campaign,
    games::{
        GameKind,
        common::{GameStore, ViewContext},
    },
    prep::markdown,
};

/// Where a search found its words.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Place {
    Note { id: Id },
    Scene { id: Id },
    Clock { id: Id },
    Card { id: Id },
    Sheet { id: Id },
    Player { id: Id },
    Game { id: Id, kind: GameKind },
    Journal { evening: usize },
}

/// One result of a search.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct Hit {
    pub place: Place,
    pub title: String,
    /// The words around the match.
    pub snippet: String,
}

/// Words that must all be present, in any order and any letter case.
pub struct Search(Vec<String>);

impl Search {
    /// Takes the first twenty words typed.
    pub fn new(typed: &str) -> Self {
        Self(typed.split_whitespace().take(20).map(str::to_lowercase).collect())
    }

    /// A result, if every word is in the title or the text.
    pub fn hit(&self, place: Place, title: &str, text: &str) -> Option<Hit> {
        let (in_title, in_text) = (title.to_lowercase(), text.to_lowercase());
        let present = |word: &String| in_title.contains(word) || in_text.contains(word);
        if self.0.is_empty() || !self.0.iter().all(present) {
            return None;
        }
        let found = self.0.iter().find_map(|word| in_text.find(word));
        // Counted in characters, since changing case changes the length in bytes.
        let start = in_text[..found.unwrap_or_default()].chars().count();
        let start = start.saturating_sub(30);
        let snippet: String = text.chars().skip(start).take(140).collect();
        let snippet = snippet.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(Hit {
            place,
            title: title.into(),
            snippet: format!("{}{snippet}", if start > 0 { "…" } else { "" }),
        })
    }

    /// Searches a campaign, for the GM alone. The journal is not part of a campaign, so the caller
    /// searches that itself.
    pub fn through(&self, campaign: &Campaign) -> Vec<Hit> {
        let mut hits = Vec::new();
        let mut check = |place, title: &str, text: &str| hits.extend(self.hit(place, title, text));
        for note in campaign.notes.iter().filter(|note| note.tied_to.is_none()) {
            let view = note.view();
            check(Place::Note { id: view.id }, &view.title, &markdown::to_text(note.body()));
        }
        for scene in campaign.scenes.iter() {
            check(Place::Scene { id: scene.id.clone() }, &scene.title, "");
        }
        for clock in [false, true].into_iter().flat_map(|a| campaign.clocks.for_gm(a)) {
            let about = [clock.group, clock.race.map(|race| race.name), clock.note];
            let about: Vec<String> = about.into_iter().flatten().collect();
            check(Place::Clock { id: clock.id }, &clock.name, &about.join(" "));
        }
        for card in campaign.cards.iter().map(|card| card.view()) {
            check(Place::Card { id: card.id }, &card.poles.to_string(), &card.label);
        }
        for sheet in campaign.stores.all().flat_map(GameStore::searchable_sheets) {
            check(Place::Sheet { id: sheet.id }, &sheet.name, &sheet.text);
        }
        for player in campaign.players.views() {
            check(Place::Player { id: player.id }, &player.name, "");
        }
        let as_table = ViewContext { viewer: &Viewer::Table, roster: &campaign.players };
        for game in campaign.games.iter().map(|game| game.view(&campaign.stores, as_table)) {
            let (id, kind) = (game.summary.id.clone(), game.summary.kind);
            let title = format!("{kind}: {}", game.summary.title);
            check(Place::Game { id, kind }, &title, &game.story().join(" "));
        }
        hits
    }
}
