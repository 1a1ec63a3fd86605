//! Pressing things in a note's text, which reaches into the clocks and the tray.

use super::Campaign;
use crate::{
    base::{Chance, EffectsDraft, Id, Refusal},
    notebook::Controls,
};

impl Campaign {
    pub(crate) fn tick_box(
        &mut self,
        effects: &mut EffectsDraft,
        note: &Id,
        at: usize,
        text: &str,
        done: bool,
    ) -> Result<(), Refusal> {
        let note = self.notes.edit(note)?;
        let tick = Controls::of(note.body()).tick_of_box(at, text)?;
        let mut body = note.body().to_owned();
        body.replace_range(tick..=tick, if done { "x" } else { " " });
        effects.set_undo_label(if done { "tick a box" } else { "untick a box" });
        note.set_body(body)
    }

    pub(crate) fn roll_on(
        &mut self,
        effects: &mut EffectsDraft,
        chance: &mut dyn Chance,
        note: &Id,
        at: usize,
        text: &str,
        private: bool,
    ) -> Result<(), Refusal> {
        let note = self.notes.get(note)?;
        note.must_be_untied()?;
        let rolled = Controls::of(note.body()).rollable_at(at, text, !private)?.roll(chance);
        let is_a_sum = rolled.total == Some(rolled.sum_of_faces());
        self.tray.keep(effects, rolled, is_a_sum.then_some(0), private);
        Ok(())
    }

    /// Makes a list item a hidden clock, grouped under its note's title. An item that is a clock
    /// already is left alone.
    pub(crate) fn add_item_clock(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        note: &Id,
        at: usize,
        text: &str,
    ) -> Result<(), Refusal> {
        let source = self.notes.get(note)?;
        source.must_be_untied()?;
        let (clock, line) = Controls::of(source.body()).clock_item_at(at, text)?;
        let written = &source.body()[line.clone()];
        if written.contains('^') && source.clock_on(written, &self.clocks.mentions_for_gm()) {
            return Ok(());
        }
        self.clocks.create(effects, id.clone(), clock.in_group(&source.title)?)?;
        self.notes.edit(note)?.mark_item(line, id)
    }
}
