//! Choosing what the display shows, and building its view.

use super::Campaign;
use crate::{
    base::{Code, EffectsDraft, Id, ItemRef, Refusal, text},
    clocks::Shape,
    games::GameKind,
    prep::{Framing, LessonView, Showing, StageView, markdown},
};

impl Campaign {
    /// Changes what is on the display. Showing a note also shares it, and showing a card turns it
    /// face up.
    pub(crate) fn show(
        &mut self,
        effects: &mut EffectsDraft,
        mut what: Showing,
    ) -> Result<(), Refusal> {
        if self.clocks_selected_by(&what).is_some_and(|clocks| clocks.is_empty()) {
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
            Showing::Clues if self.notes.clues().is_empty() => {
                return Code::NotFound.refuse("No clue has been revealed. Tick one first.");
            }
            Showing::Clues => {}
            Showing::Lesson { game, .. } if GameKind::NAMES.contains(&game.as_str()) => {}
            Showing::Lesson { .. } => {
                let kinds = text::list(GameKind::NAMES);
                return Code::NotFound.refuse(format!("There are lessons for {kinds}. Name one."));
            }
            Showing::Scene { id } if self.scenes.get(id)?.started => {
                self.running = Some(id.clone())
            }
            Showing::Scene { .. } => return Code::WrongStep.refuse("Start that scene first."),
            Showing::Note { id } => self.notes.edit(id)?.share(effects, true)?,
            Showing::Card { id } => self.cards.edit(id)?.show(effects, true),
        }
        effects.set_undo_label("change the display");
        self.set_showing(what);
        Ok(())
    }

    /// A zoom or a held page belongs to the thing that was on the display.
    pub(crate) fn set_showing(&mut self, what: Showing) {
        if self.showing != what {
            self.framing = Framing::default();
        }
        self.showing = what;
    }

    /// The title and the public parts of what is showing. It is `None` if there is nothing to show.
    fn public_parts(&self) -> Option<(&str, Vec<ItemRef>)> {
        let alone = |thing: ItemRef| self.is_public(&thing).then(|| ("", vec![thing]));
        match &self.showing {
            Showing::Follow => None,
            Showing::Title { text } => Some((text, Vec::new())),
            Showing::Clocks | Showing::Boundaries | Showing::Lesson { .. } => {
                Some(("", Vec::new()))
            }
            Showing::Clues => (!self.notes.clues().is_empty()).then_some(("", Vec::new())),
            // Hidden clocks are ignored. Otherwise deleting one would change the display, and give
            // it away.
            what @ (Showing::Group { .. } | Showing::Clock { .. }) => {
                (!self.clocks_selected_by(what)?.is_empty()).then_some(("", Vec::new()))
            }
            Showing::Note { id } => alone(ItemRef::Note(id.clone())),
            Showing::Card { id } => alone(ItemRef::Card(id.clone())),
            Showing::Scene { id } => {
                let scene = self.scenes.get(id).ok().filter(|scene| scene.started)?;
                let things = scene.parts.iter().map(|part| part.thing.clone());
                Some((&scene.title, things.filter(|t| self.is_public(t)).collect()))
            }
        }
    }

    fn clocks_selected_by(&self, what: &Showing) -> Option<Vec<Id>> {
        match what {
            Showing::Group { name } => Some(self.clocks.picked(|_, group| group == name)),
            Showing::Clock { id } => Some(self.clocks.picked(|clock, _| clock == id)),
            _ => None,
        }
    }

    pub(super) fn is_public(&self, thing: &ItemRef) -> bool {
        match thing {
            ItemRef::Note(id) => self.notes.get(id).is_ok_and(|note| note.shared),
            ItemRef::Card(id) => self.cards.get(id).is_ok_and(|card| card.shown),
            _ => false,
        }
    }

    pub(crate) fn stage(&self) -> Option<StageView> {
        let (title, things) = self.public_parts()?;
        let mut stage = StageView {
            title: title.into(),
            clocks: match &self.showing {
                Showing::Clocks => Some(self.clocks.picked(|_, _| true)),
                Showing::Title { .. }
                | Showing::Boundaries
                | Showing::Clues
                | Showing::Lesson { .. } => Some(Vec::new()),
                what => self.clocks_selected_by(what),
            },
            boundaries: self.showing == Showing::Boundaries,
            clues: self.showing == Showing::Clues,
            lesson: match self.showing.clone() {
                Showing::Lesson { game, page } => Some(LessonView { game, page }),
                _ => None,
            },
            ..StageView::default()
        };
        if let Some(picked) = stage.clocks.take() {
            let is_clock = |id: &Id| self.clocks.get(id).is_ok_and(|it| it.shape == Shape::Clock);
            let (clocks, trackers) = picked.into_iter().partition(is_clock);
            (stage.clocks, stage.trackers) = (Some(clocks), trackers);
        }
        for thing in things {
            match thing {
                ItemRef::Note(id) => stage.notes.extend(self.shared_note(&id)),
                ItemRef::Card(id) => stage.cards.extend(self.cards.get(&id).map(|c| c.view())),
                _ => {}
            }
        }
        Some(stage)
    }

    pub(crate) fn backdrop(&self) -> Option<&str> {
        markdown::pictures_in(self.backdrop.as_ref()?).next()
    }

    pub(crate) fn set_backdrop(
        &mut self,
        effects: &mut EffectsDraft,
        picture: Option<String>,
    ) -> Result<(), Refusal> {
        effects.set_undo_label("change the backdrop");
        self.backdrop = picture.as_ref().map(|id| markdown::PICTURE.to_owned() + id);
        if self.backdrop() != picture.as_deref() {
            return Code::Invalid.refuse("That is no picture's id. Copy one from a note.");
        }
        Ok(())
    }

    /// Stops showing something that is no longer public, so that sharing it again does not put it
    /// back on the display.
    pub(crate) fn tidy_stage(&mut self) {
        let scenes = &self.scenes;
        self.running.take_if(|id| !scenes.get(id).is_ok_and(|scene| scene.started));
        if self.public_parts().is_none() {
            self.set_showing(Showing::Follow);
        }
    }
}
