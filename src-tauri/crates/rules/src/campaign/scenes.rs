//! Preparing and starting a scene, which reaches into notes, clocks and cards.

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
    pub(crate) fn jot_scene_clock(
        &mut self,
        effects: &mut EffectsDraft,
        scene: &Id,
        id: Id,
        line: &str,
    ) -> Result<(), Refusal> {
        let mut clock = NewClock::from_line(line, None)?;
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
        self.showing = Showing::Scene { id: id.clone() };
        effects.set_undo_label(format!("start {title}"));
        effects.mark_seen("the start of a scene");
        Ok(())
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
