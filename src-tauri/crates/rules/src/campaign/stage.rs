//! What the GM has put on the display.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CardView, NoteText, markdown};
use crate::{Campaign, Code, Id, Record, Refusal, Thing, text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Showing {
    /// The game in play; or with none, the public cards and clocks.
    #[default]
    Follow,
    Clocks,
    Group {
        name: String,
    },
    Clock {
        id: Id,
    },
    Title {
        text: String,
    },
    /// The table's lines and veils.
    Boundaries,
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
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, JsonSchema)]
pub struct StageView {
    pub title: String,
    pub notes: Vec<NoteText>,
    pub cards: Vec<CardView>,
    /// When not null, these clocks fill the display, and the others are left off it.
    pub clocks: Option<Vec<Id>>,
    /// Whether the table's lines and veils fill it.
    pub boundaries: bool,
}

impl Campaign {
    /// Showing a note shares it, and showing a card turns it up.
    pub(crate) fn show(&mut self, record: &mut Record, mut what: Showing) -> Result<(), Refusal> {
        if self.spotlit(&what).is_some_and(|clocks| clocks.is_empty()) {
            return Code::NotFound
                .refuse("The table can see no such clock. Show or mask one first.");
        }
        match &mut what {
            Showing::Title { text } => *text = text::name("A title", text)?,
            Showing::Follow
            | Showing::Clocks
            | Showing::Group { .. }
            | Showing::Clock { .. }
            | Showing::Boundaries => {}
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
            Showing::Title { text } => Some((text, Vec::new())),
            Showing::Clocks | Showing::Boundaries => Some(("", Vec::new())),
            // Only clocks that the table sees count, or losing a hidden one would change the display.
            what @ (Showing::Group { .. } | Showing::Clock { .. }) => {
                (!self.spotlit(what)?.is_empty()).then_some(("", Vec::new()))
            }
            Showing::Note { id } => alone(Thing::Note(id.clone())),
            Showing::Card { id } => alone(Thing::Card(id.clone())),
            Showing::Scene { id } => {
                let scene = self.scenes.get(id).ok()?;
                let things = scene.parts.iter().map(|part| part.thing.clone());
                Some((&scene.title, things.filter(|t| self.is_public(t)).collect()))
            }
        }
    }

    fn spotlit(&self, what: &Showing) -> Option<Vec<Id>> {
        match what {
            Showing::Group { name } => Some(self.clocks.picked(|_, group| group == name)),
            Showing::Clock { id } => Some(self.clocks.picked(|clock, _| clock == id)),
            _ => None,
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
            clocks: match &self.header.showing {
                Showing::Clocks => Some(self.clocks.picked(|_, _| true)),
                Showing::Title { .. } | Showing::Boundaries => Some(Vec::new()),
                what => self.spotlit(what),
            },
            boundaries: self.header.showing == Showing::Boundaries,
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

    pub(crate) fn backdrop(&self) -> Option<&str> {
        markdown::pictures_in(self.header.backdrop.as_ref()?).next()
    }

    pub(crate) fn set_backdrop(
        &mut self,
        record: &mut Record,
        picture: Option<String>,
    ) -> Result<(), Refusal> {
        record.named("change the backdrop");
        self.header.backdrop = picture.as_ref().map(|id| markdown::PICTURE.to_owned() + id);
        if self.backdrop() != picture.as_deref() {
            return Code::Invalid.refuse("That is no picture's id. Copy one from a note.");
        }
        Ok(())
    }

    /// So that what was withdrawn does not spring back onto the display when it is next shared.
    pub(crate) fn tidy_stage(&mut self) {
        if self.staged().is_none() {
            self.header.showing = Showing::Follow;
        }
    }
}
