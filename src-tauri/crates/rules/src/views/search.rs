//! Finding words across a campaign. The results are not covered on screen, so SECRETs and tied
//! notes are never searched.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    base::{Audience, Folded, Id, Stored, Viewer, fold},
    campaign::Campaign,
    games::{
        GameKind,
        common::{GameStore, SheetText, ViewContext},
    },
    prep::Card,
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

/// Words that must all be present, in any order. Letter case, accents and apostrophes are ignored.
pub struct Search(Vec<String>);

impl Search {
    /// Takes the first twenty words typed.
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().take(20).map(String::from).collect())
    }

    /// A result, if every word is in the title or the text.
    pub fn hit(&self, place: Place, title: &str, text: &str) -> Option<Hit> {
        self.hit_in(place, title, &Folded::new(text))
    }

    fn hit_in(&self, place: Place, title: &str, text: &Folded) -> Option<Hit> {
        let in_title = fold(title);
        let present = |word: &String| in_title.contains(word) || text.contains(word);
        (!self.0.is_empty() && self.0.iter().all(present)).then(|| Hit {
            place,
            title: title.into(),
            snippet: text.snippet(&self.0),
        })
    }

    /// Searches a campaign, for the GM alone. The best titles come first. The journal is not part
    /// of a campaign, so the caller searches that itself.
    pub fn through(&self, campaign: &Campaign) -> Vec<Hit> {
        self.for_audience(Audience::Gm, campaign)
    }

    /// The same as [`Search::through`], in only what this audience may know.
    pub fn for_audience(&self, audience: Audience, campaign: &Campaign) -> Vec<Hit> {
        let is_gm = audience == Audience::Gm;
        let notes = campaign.notes.untied().filter(|note| is_gm || note.shared);
        let notes = notes.filter_map(|note| {
            let words = if is_gm { &note.whole().words } else { &note.public().words };
            let hit =
                self.hit_in(Place::Note { id: note.id().clone() }, note.listed_title(), words)?;
            let aliases = if is_gm { &note.whole().aliases[..] } else { &[] };
            let fit = aliases.iter().chain([&hit.title]).map(|name| self.fit(name)).min()?;
            Some((fit, hit))
        });
        let mut hits: Vec<(Fit, Hit)> = notes.collect();
        let mut check = |place, title: &str, text: &str| {
            hits.extend(self.hit(place, title, text).map(|hit| (self.fit(title), hit)));
        };
        for scene in campaign.scenes.iter().filter(|scene| is_gm || scene.started) {
            check(Place::Scene { id: scene.id.clone() }, &scene.title, "");
        }
        let clocks = match audience {
            Audience::Gm => campaign.clocks.all_for_gm(),
            Audience::Table => campaign.clocks.for_table(),
        };
        for clock in clocks {
            let about = [clock.group, clock.race.map(|race| race.name), clock.note];
            let about: Vec<String> = about.into_iter().flatten().collect();
            check(Place::Clock { id: clock.id }, &clock.name, &about.join(" "));
        }
        let trackers = match audience {
            Audience::Gm => [false, true].map(|it| campaign.clocks.trackers_for_gm(it)).concat(),
            Audience::Table => campaign.clocks.trackers_for_table(),
        };
        for tracker in trackers {
            let about: Vec<String> = [tracker.group, tracker.note].into_iter().flatten().collect();
            check(Place::Clock { id: tracker.id }, &tracker.name, &about.join(" "));
        }
        for card in campaign.cards.iter().filter(|card| is_gm || card.shown).map(Card::view) {
            check(Place::Card { id: card.id }, &card.poles.to_string(), &card.label);
        }
        for sheet in sheets(audience, campaign) {
            check(Place::Sheet { id: sheet.id }, &sheet.name, &sheet.text);
        }
        for player in campaign.players.views() {
            check(Place::Player { id: player.id }, &player.label, "");
        }
        let as_table =
            ViewContext { viewer: &Viewer::Table, roster: &campaign.players, skipped: &[] };
        let games = campaign.games.iter().filter(|game| is_gm || game.is_public());
        for game in games.map(|game| game.view(&campaign.stores, as_table)) {
            let (id, kind) = (game.summary.id.clone(), game.summary.kind);
            let title = format!("{kind}: {}", game.summary.title);
            check(Place::Game { id, kind }, &title, &game.story().join(" "));
        }
        hits.sort_by_key(|(fit, _)| *fit);
        hits.into_iter().map(|(_, hit)| hit).collect()
    }

    fn fit(&self, title: &str) -> Fit {
        let title = fold(title).split_whitespace().collect::<Vec<_>>().join(" ");
        let typed = self.0.join(" ");
        let words = || title.split(' ').chain(title.split(|c: char| !c.is_alphanumeric()));
        if title == typed {
            Fit::Exact
        } else if title.starts_with(&typed) {
            Fit::Start
        } else if self.0.iter().all(|typed| words().any(|word| word == typed)) {
            Fit::Words
        } else if self.0.iter().all(|typed| words().any(|word| word.starts_with(typed))) {
            Fit::StartsOfWords
        } else if self.0.iter().all(|typed| title.contains(typed)) {
            Fit::Inside
        } else if self.0.iter().any(|typed| title.contains(typed)) {
            Fit::Partly
        } else {
            Fit::Elsewhere
        }
    }
}

/// How well a title fits the words typed, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    Start,
    Words,
    StartsOfWords,
    Inside,
    Partly,
    Elsewhere,
}

/// The table knows a character only while a game that uses its sheet is out.
fn sheets(audience: Audience, campaign: &Campaign) -> Vec<SheetText> {
    if audience == Audience::Gm {
        return campaign.stores.all().flat_map(GameStore::searchable_sheets).collect();
    }
    let mut games: Vec<_> = campaign.games.iter().filter(|game| game.is_public()).collect();
    games.sort_by_key(|game| game.state.kind() as u8);
    games.dedup_by_key(|game| game.state.kind());
    games.iter().flat_map(|game| game.state.store(&campaign.stores).searchable_sheets()).collect()
}
