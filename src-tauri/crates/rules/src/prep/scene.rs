//! Scenes made ready ahead, in a running order.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Showing;
use crate::{
    Campaign, Code, Document, Id, Kind, Record, Refusal, Thing, Visibility, limits,
    shelf::{Filed, Shelf},
    text,
};

/// It is for the GM alone. The table gets only its title, once it starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PreparedScene {
    pub id: Id,
    pub title: String,
    pub parts: Vec<Part>,
    pub started: bool,
}

/// A note, clock or card that a scene uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub thing: Thing,
    /// What starting the scene lets the table see of it. It never hides anything.
    pub reveal: Visibility,
}

impl Filed for PreparedScene {
    const KIND: Kind = Kind::Scene;
    const NOUN: &'static str = "scene";

    fn id(&self) -> &Id {
        &self.id
    }

    fn document(self) -> Document {
        Document::Scene(self)
    }
}

impl Shelf<PreparedScene> {
    pub fn prepare(&mut self, record: &mut Record, id: Id, title: &str) -> Result<(), Refusal> {
        text::room_for("scenes", self.len(), limits::SCENES)?;
        let title = text::name("A scene's title", title)?;
        record.named(format!("add {title}"));
        self.add(PreparedScene { id, title, parts: Vec::new(), started: false })
    }

    pub fn rename(&mut self, record: &mut Record, id: &Id, title: &str) -> Result<(), Refusal> {
        let scene = self.edit(id)?;
        record.named(format!("rename {}", scene.title));
        scene.title = text::name("A scene's title", title)?;
        Ok(())
    }

    pub fn reorder(&mut self, record: &mut Record, id: &Id, to: usize) -> Result<(), Refusal> {
        record.named(format!("move {}", self.get(id)?.title));
        let place_of = self.iter().nth(to).map(|scene| scene.id.clone());
        self.move_to(id, place_of)
    }

    pub fn detach(&mut self, record: &mut Record, id: &Id, thing: &Thing) -> Result<(), Refusal> {
        let scene = self.edit(id)?;
        record.named(format!("prepare {}", scene.title));
        scene.parts.retain(|part| part.thing != *thing);
        Ok(())
    }

    /// Takes something that no longer exists out of every scene.
    pub fn forget(&mut self, thing: &Thing) {
        self.edit_where(
            |scene| scene.parts.iter().any(|part| part.thing == *thing),
            |scene| scene.parts.retain(|part| part.thing != *thing),
        );
    }
}

impl Campaign {
    /// Adds a part to a scene, or changes what the scene reveals of it.
    pub(crate) fn attach(
        &mut self,
        record: &mut Record,
        id: &Id,
        part: Part,
    ) -> Result<(), Refusal> {
        if part.reveal == Visibility::Masked && !matches!(part.thing, Thing::Clock(_)) {
            return Code::Invalid.refuse("Only a clock can be masked. Choose shown or hidden.");
        }
        // Tried on a copy, so that what could never be revealed is refused now and not mid-game.
        self.clone().reveal(&mut Record::default(), &part)?;
        let scene = self.scenes.edit(id)?;
        record.named(format!("prepare {}", scene.title));
        if let Some(held) = scene.parts.iter_mut().find(|held| held.thing == part.thing) {
            *held = part;
        } else {
            text::room_for("parts in a scene", scene.parts.len(), limits::LIST)?;
            scene.parts.push(part);
        }
        Ok(())
    }

    pub(crate) fn start_scene(&mut self, record: &mut Record, id: &Id) -> Result<(), Refusal> {
        let scene = self.scenes.edit(id)?;
        scene.started = true;
        let PreparedScene { title, parts, .. } = scene.clone();
        record.tell(format!("A scene begins: {}", text::sentence(&title)));
        let tied = |campaign: &Self, part: &Part| matches!(&part.thing, Thing::Note(id) if campaign.notes.get(id).is_ok_and(|note| note.tied_to.is_some()));
        for part in &parts {
            if !tied(self, part) {
                self.reveal(record, part)?;
            }
        }
        self.header.showing = Showing::Scene { id: id.clone() };
        record.named(format!("start {title}"));
        record.witnessed("the start of a scene");
        Ok(())
    }

    fn reveal(&mut self, record: &mut Record, part: &Part) -> Result<(), Refusal> {
        let shown = part.reveal == Visibility::Shown;
        match &part.thing {
            Thing::Clock(id) => self.clocks.edit(id)?.reveal(record, part.reveal),
            Thing::Card(id) => {
                let card = self.cards.edit(id)?;
                card.show(record, card.shown || shown);
            }
            Thing::Note(id) => {
                let note = self.notes.edit(id)?;
                note.share(record, note.shared || shown)?;
            }
            Thing::Line(_) => {
                return Code::Invalid.refuse("A scene holds notes, clocks and cards.");
            }
        }
        Ok(())
    }
}
