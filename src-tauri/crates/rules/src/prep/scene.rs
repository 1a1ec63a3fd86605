//! Scenes made ready ahead, in a running order.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    base::{Collection, EffectsDraft, Id, ItemRef, Refusal, Stored, limits, text},
    clocks::Visibility,
};

/// A scene that the GM has prepared. The table gets only its title, once it starts.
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
    pub thing: ItemRef,
    /// What starting the scene lets the table see of it. It never hides anything.
    pub reveal: Visibility,
}

impl Stored for PreparedScene {
    const NOUN: &'static str = "scene";

    fn id(&self) -> &Id {
        &self.id
    }
}

impl Collection<PreparedScene> {
    pub fn create(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        title: &str,
    ) -> Result<(), Refusal> {
        text::check_limit("scenes", self.len(), limits::SCENES)?;
        let title = text::name("A scene's title", title)?;
        effects.set_undo_label(format!("add {title}"));
        self.add(PreparedScene { id, title, parts: Vec::new(), started: false })
    }

    pub fn rename(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        title: &str,
    ) -> Result<(), Refusal> {
        let scene = self.edit(id)?;
        effects.set_undo_label(format!("rename {}", scene.title));
        scene.title = text::name("A scene's title", title)?;
        Ok(())
    }

    pub fn reorder(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        to: usize,
    ) -> Result<(), Refusal> {
        effects.set_undo_label(format!("move {}", self.get(id)?.title));
        let place_of = self.iter().nth(to).map(|scene| scene.id.clone());
        self.move_to(id, place_of)
    }

    pub fn detach(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        thing: &ItemRef,
    ) -> Result<(), Refusal> {
        let scene = self.edit(id)?;
        effects.set_undo_label(format!("prepare {}", scene.title));
        scene.parts.retain(|part| part.thing != *thing);
        Ok(())
    }

    /// Takes something that no longer exists out of every scene.
    pub fn forget(&mut self, thing: &ItemRef) {
        self.edit_where(
            |scene| scene.parts.iter().any(|part| part.thing == *thing),
            |scene| scene.parts.retain(|part| part.thing != *thing),
        );
    }
}
