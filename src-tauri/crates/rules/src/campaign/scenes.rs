//! Preparing, starting and ending a scene, which reaches into notes, clocks and cards.

use super::Campaign;
use crate::{
    base::{Code, EffectsDraft, Fact, Id, ItemRef, Refusal, limits, text},
    clocks::{NewClock, Visibility},
    prep::{Part, PreparedScene, Showing},
};

impl Campaign {
    /// Adds a part to a scene, or changes what the scene reveals of it.
    pub(crate) fn add_to_scene(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        part: Part,
    ) -> Result<(), Refusal> {
        if part.reveal == Visibility::Masked && !matches!(part.thing, ItemRef::Clock(_)) {
            return Code::Invalid.refuse("Only a clock can be masked. Choose shown or hidden.");
        }
        // The reveal is tried on a copy, so that a part which cannot be revealed is refused now and
        // not in the middle of play.
        self.clone().reveal(&mut EffectsDraft::default(), &part)?;
        let scene = self.scenes.edit(id)?;
        effects.set_undo_label(format!("prepare {}", scene.title));
        if let Some(held) = scene.parts.iter_mut().find(|held| held.thing == part.thing) {
            *held = part;
        } else {
            text::check_limit("parts in a scene", scene.parts.len(), limits::LIST)?;
            scene.parts.push(part);
        }
        Ok(())
    }

    /// Adds a clock to a scene. Until the scene starts the clock is hidden, and its line says only
    /// what the start will reveal.
    pub(crate) fn add_scene_clock(
        &mut self,
        effects: &mut EffectsDraft,
        scene: &Id,
        id: Id,
        mut clock: NewClock,
    ) -> Result<(), Refusal> {
        let reveal = clock.visibility.unwrap_or_default();
        if !self.scenes.get(scene)?.started {
            clock.visibility = Some(Visibility::Hidden);
        }
        self.clocks.create(effects, id.clone(), clock)?;
        self.add_to_scene(effects, scene, Part { thing: ItemRef::Clock(id), reveal })
    }

    pub(crate) fn start_scene(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
    ) -> Result<(), Refusal> {
        let scene = self.scenes.edit(id)?;
        scene.started = true;
        let PreparedScene { title, parts, .. } = scene.clone();
        let line = format!("A scene begins: {}", text::sentence(&title));
        effects.log_about(ItemRef::Scene(id.clone()), true, Fact::about("scene_begun", id), line);
        for part in &parts {
            if !self.is_tied_note(&part.thing) {
                self.reveal(effects, part)?;
            }
        }
        self.set_showing(Showing::Scene { id: id.clone() });
        self.running = Some(id.clone());
        effects.set_undo_label(format!("start {title}"));
        effects.mark_seen("the start of a scene");
        Ok(())
    }

    /// A scene on the display counts as running, since format 1 records no more than that.
    pub(crate) fn running_scene(&self) -> Option<&PreparedScene> {
        let id = match &self.showing {
            Showing::Scene { id } => id,
            _ => self.running.as_ref()?,
        };
        self.scenes.get(id).ok().filter(|scene| scene.started)
    }

    /// The display leaves the scene or any of its parts, and stays on anything else.
    pub(crate) fn end_scene(&mut self, effects: &mut EffectsDraft) -> Result<(), Refusal> {
        let Some(scene) = self.running_scene() else {
            return Code::WrongStep.refuse("No scene is running. Start one first.");
        };
        effects.set_undo_label(format!("end {}", scene.title));
        let holds = |thing: ItemRef| scene.parts.iter().any(|part| part.thing == thing);
        let is_on_display = match self.showing.clone() {
            Showing::Scene { .. } => true,
            Showing::Note { id } => holds(ItemRef::Note(id)),
            Showing::Card { id } => holds(ItemRef::Card(id)),
            _ => false,
        };
        self.running = None;
        if is_on_display {
            self.set_showing(Showing::Follow);
        }
        Ok(())
    }

    /// The running scene's clocks, counters and tracks that the table can see.
    pub(crate) fn scene_clocks(&self) -> Vec<Id> {
        let parts = self.running_scene().into_iter().flat_map(|scene| &scene.parts);
        let seen = parts.filter_map(|part| match &part.thing {
            ItemRef::Clock(id) => {
                (self.clocks.get(id).ok()?.table_visibility() > Visibility::Hidden).then_some(id)
            }
            _ => None,
        });
        seen.cloned().collect()
    }

    fn is_tied_note(&self, item: &ItemRef) -> bool {
        let ItemRef::Note(id) = item else { return false };
        self.notes.get(id).is_ok_and(|note| note.tied_to.is_some())
    }

    fn reveal(&mut self, effects: &mut EffectsDraft, part: &Part) -> Result<(), Refusal> {
        let shown = part.reveal == Visibility::Shown;
        match &part.thing {
            ItemRef::Clock(id) => self.clocks.edit(id)?.reveal(effects, part.reveal),
            ItemRef::Card(id) => {
                let card = self.cards.edit(id)?;
                card.show(effects, card.shown || shown);
            }
            ItemRef::Note(id) => {
                let note = self.notes.edit(id)?;
                note.share(effects, note.shared || shown)?;
            }
            ItemRef::Line(_)
            | ItemRef::Scene(_)
            | ItemRef::Tray
            | ItemRef::TakeBack
            | ItemRef::Clue(_) => {
                return Code::Invalid.refuse("A scene holds notes, clocks and cards.");
            }
        }
        Ok(())
    }
}
