//! Destroying a game's secrets, with the prep that would give them away.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Campaign, Id, Thing, shelf::Filed};

/// What a destruction removed, so that the same can be removed from every backup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purge {
    game: Id,
    /// An earlier copy may hold these from before they were tied to the game.
    pub things: BTreeSet<Thing>,
}

impl Campaign {
    pub(crate) fn tied_notes(&self, game: &Id) -> impl Iterator<Item = Thing> {
        let tied = self.notes.iter().filter(move |note| note.tied_to.as_ref() == Some(game));
        tied.map(|note| Thing::Note(note.id().clone()))
    }

    /// All that was ever tied to a game, except what has since been set free.
    pub(crate) fn plan_purge(&mut self, game: &Id) -> Purge {
        let mut things = self.room.doomed.remove(game).unwrap_or_default();
        things.retain(|thing| match thing {
            Thing::Note(id) => self.notes.get(id).is_err(),
            Thing::Card(id) => self.cards.get(id).is_err(),
            Thing::Clock(_) | Thing::Line(_) => false,
        });
        things.extend(self.tied_notes(game));
        let game = game.clone();
        Purge { game, things }
    }

    /// Carries out a purge, here or in an earlier copy of the campaign, where it ends the game too.
    pub fn purge(&mut self, purge: &Purge) {
        if let Ok(game) = self.games.edit(&purge.game).and_then(|game| game.mirror_match_mut()) {
            game.burn();
        }
        let tied: Vec<Thing> = self.tied_notes(&purge.game).collect();
        for thing in purge.things.iter().chain(&tied) {
            match thing {
                Thing::Note(id) => self.notes.discard(id),
                Thing::Card(id) => self.cards.discard(id),
                Thing::Clock(_) | Thing::Line(_) => {}
            }
            self.scenes.forget(thing);
        }
        self.tidy_stage();
    }
}
