//! The record of what the table was shown last, which the GM can take back.

use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::{
    base::{Id, ItemRef, text},
    clocks::Visibility,
    prep::Showing,
};

/// All that one action showed. It is empty when there is nothing to take back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastShown {
    /// The first one names them all.
    pub things: Vec<Shown>,
    /// For a roll or a reveal: the public line that taking it back leaves.
    pub record: Option<String>,
}

/// One thing that was shown. `was` is what the table saw in its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shown {
    Scene {
        id: Id,
    },
    Clock {
        id: Id,
        was: Visibility,
    },
    Note {
        id: Id,
    },
    /// A note that one player was sent.
    Sent {
        id: Id,
        to: Id,
    },
    Clue {
        id: Id,
    },
    Card {
        id: Id,
    },
    CardRoll {
        id: Id,
    },
    TrayRoll,
    /// One of the GM's own journal lines.
    Line {
        id: Id,
    },
    /// One of a game's public texts.
    Text {
        game: Id,
        field: String,
        was: String,
    },
    Display {
        was: Showing,
    },
}

impl Campaign {
    /// Short words for the GM that name what a take-back would hide.
    pub(crate) fn describe_last_shown(&self) -> Option<String> {
        let named = |what: &str, name: &str| format!("{what} “{}”", text::clip(name));
        Some(match self.last_shown.things.first()? {
            Shown::Scene { id } => named("the scene", &self.scenes.get(id).ok()?.title),
            Shown::Clock { id, .. } => {
                let clock = self.clocks.get(id).ok()?;
                named(&format!("the {}", clock.shape.noun()), &clock.name)
            }
            Shown::Note { id } => named("the note", self.notes.get(id).ok()?.listed_title()),
            Shown::Sent { to, .. } => format!("the note for {}", self.players.name(to)),
            Shown::Clue { id } => named("the clue", self.notes.clue(id)?),
            Shown::Card { id } => named("the card", &self.cards.get(id).ok()?.poles.high),
            Shown::CardRoll { .. } => "the card's roll".into(),
            Shown::TrayRoll => "the roll in the tray".into(),
            Shown::Line { .. } => "the journal line".into(),
            Shown::Text { game, field, .. } => named("the words", &self.game_text(game, field)?),
            Shown::Display { .. } => match &self.showing {
                Showing::Title { text } => named("the title", text),
                _ => "the change of display".into(),
            },
        })
    }

    /// Forgets whatever the table no longer sees, since there is nothing of it to take back.
    pub(crate) fn tidy_last_shown(&mut self) {
        let LastShown { mut things, record } = std::mem::take(&mut self.last_shown);
        things.retain(|thing| self.still_shows(thing));
        if !things.is_empty() {
            self.last_shown = LastShown { things, record };
        }
    }

    fn still_shows(&self, thing: &Shown) -> bool {
        match thing {
            Shown::Scene { id } => self.scenes.get(id).is_ok_and(|scene| scene.started),
            Shown::Clock { id, was } => {
                self.clocks.get(id).is_ok_and(|clock| clock.table_visibility() > *was)
            }
            Shown::Note { id } => self.is_public(&ItemRef::Note(id.clone())),
            Shown::Sent { id, to } => self.notes.get(id).is_ok_and(|note| note.is_sent_to(to)),
            Shown::Clue { id } => self.notes.clue(id).is_some(),
            Shown::Card { id } => self.is_public(&ItemRef::Card(id.clone())),
            Shown::CardRoll { id } => {
                self.cards.get(id).is_ok_and(|card| card.shown && card.rolled.is_some())
            }
            // A roll that is cleared from the tray is still in the journal.
            Shown::TrayRoll | Shown::Line { .. } => true,
            Shown::Text { game, field, was } => {
                self.game_text(game, field).is_some_and(|now| !now.is_empty() && now != *was)
            }
            Shown::Display { was } => ![was, &Showing::Follow].contains(&&self.showing),
        }
    }

    fn game_text(&self, game: &Id, field: &str) -> Option<String> {
        let game = self.games.get(game).ok().filter(|game| game.is_public())?;
        game.texts().remove(field)
    }
}
