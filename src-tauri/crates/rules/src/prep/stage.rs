//! What the GM has put on the display.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CardView, NoteText};
use crate::{Campaign, Code, Id, Record, Refusal, Thing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Showing {
    /// The game in play; or with none, the public cards and clocks.
    #[default]
    Follow,
    Scene {
        id: Id,
    },
    Note {
        id: Id,
    },
    Card {
        id: Id,
    },
}

/// What takes the place of the game on the display.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct StageView {
    pub title: String,
    pub notes: Vec<NoteText>,
    pub cards: Vec<CardView>,
}

impl Campaign {
    /// Showing a note shares it, and showing a card turns it up.
    pub(crate) fn show(&mut self, record: &mut Record, what: Showing) -> Result<(), Refusal> {
        match &what {
            Showing::Follow => {}
            Showing::Scene { id } if self.scenes.get(id)?.started => {}
            Showing::Scene { .. } => return Code::WrongStep.refuse("Start that scene first."),
            Showing::Note { id } => self.notes.edit(id)?.share(record, true)?,
            Showing::Card { id } => self.cards.edit(id)?.show(record, true),
        }
        record.named("change the display");
        self.header.showing = what;
        Ok(())
    }

    /// The public parts of what is showing, and its title. Null when there is nothing.
    fn staged(&self) -> Option<(&str, Vec<Thing>)> {
        let alone = |thing: Thing| self.is_public(&thing).then(|| ("", vec![thing]));
        match &self.header.showing {
            Showing::Follow => None,
            Showing::Note { id } => alone(Thing::Note(id.clone())),
            Showing::Card { id } => alone(Thing::Card(id.clone())),
            Showing::Scene { id } => {
                let scene = self.scenes.get(id).ok()?;
                let things = scene.parts.iter().map(|part| part.thing.clone());
                Some((&scene.title, things.filter(|t| self.is_public(t)).collect()))
            }
        }
    }

    fn is_public(&self, thing: &Thing) -> bool {
        match thing {
            Thing::Note(id) => self.notes.get(id).is_ok_and(|note| note.shared),
            Thing::Card(id) => self.cards.get(id).is_ok_and(|card| card.shown),
            Thing::Clock(_) | Thing::Line(_) => false,
        }
    }

    pub(crate) fn stage(&self) -> Option<StageView> {
        let (title, things) = self.staged()?;
        let mut stage = StageView {
            title: title.into(),
            ..StageView::default()
        };
        for thing in things {
            match thing {
                Thing::Note(id) => stage.notes.extend(self.note(&id)),
                Thing::Card(id) => stage.cards.extend(self.cards.get(&id).map(|c| c.view())),
                Thing::Clock(_) | Thing::Line(_) => {}
            }
        }
        Some(stage)
    }

    /// So that what was withdrawn does not spring back onto the display when it is next shared.
    pub(crate) fn tidy_stage(&mut self) {
        if self.staged().is_none() {
            self.header.showing = Showing::Follow;
        }
    }
}
