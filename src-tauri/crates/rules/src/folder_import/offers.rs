//! The list items of a folder's notes that could be clocks.

use std::collections::{BTreeMap, BTreeSet};

use super::{ClockOffer, Importer, notes::Taken};
use crate::{
    base::{Id, Refusal, digest},
    clocks::{ClockReading, Mention},
    notebook::ClockItem,
};

impl Importer<'_> {
    /// Lists the items that are not clocks yet, and makes clocks of those that are ticked.
    pub(super) fn offers(&mut self, taken: &[Taken]) -> Result<(), Refusal> {
        let (clocks, views) =
            (self.campaign.clocks.mentions_for_gm(), self.campaign.clocks.all_for_gm());
        let names: BTreeMap<&Id, &str> = clocks.iter().map(|it| (&it.id, &*it.name)).collect();
        let grouped: BTreeSet<(&str, &str)> =
            views.iter().map(|it| (it.group.as_deref().unwrap_or_default(), &*it.name)).collect();
        for taken in taken {
            let title = self.campaign.notes.get(&taken.note)?.title.clone();
            let mut items = self.items(taken, &clocks, &names)?;
            items.retain(|item| !grouped.contains(&(&title, &item.clock.name)));
            let (mut seen, mut moved_by) = (BTreeMap::<String, usize>::new(), 0);
            for ClockItem { at, text, clock } in items {
                let number = seen.entry(text.clone()).or_default();
                *number += 1;
                let key = digest(&[&taken.file.path, &text, &number.to_string()]);
                if self.folder.ticked.contains(&key) {
                    moved_by += self.make_clock(&taken.note, at + moved_by, &text)?;
                }
                let ClockReading { name, segments, filled, .. } = clock.into();
                let offer = ClockOffer { key, note: title.clone(), name, segments, filled };
                self.summary.offers.push(offer);
            }
        }
        Ok(())
    }

    /// An item that is a clock in another version of its note is not offered again.
    fn items(
        &self,
        taken: &Taken,
        clocks: &[Mention],
        names: &BTreeMap<&Id, &str>,
    ) -> Result<Vec<ClockItem>, Refusal> {
        let notes = &self.campaign.notes;
        let note = notes.get(&taken.note)?;
        if note.tied_to.is_some() {
            return Ok(Vec::new());
        }
        let versions = taken.earlier.iter().filter_map(|item| notes.get(&item.id).ok());
        let linked = versions.flat_map(|version| version.linked_clocks());
        let linked: BTreeSet<&str> = linked.filter_map(|id| names.get(id).copied()).collect();
        let mut items = note.unmarked_items(clocks);
        items.retain(|item| !linked.contains(&*item.clock.name));
        Ok(items)
    }

    /// Returns how much longer its mark has made the note.
    fn make_clock(&mut self, note: &Id, at: usize, text: &str) -> Result<usize, Refusal> {
        let was = self.campaign.notes.get(note)?.body().len();
        self.campaign.add_item_clock(self.effects, Id::random(self.chance), note, at, text)?;
        Ok(self.campaign.notes.get(note)?.body().len() - was)
    }
}
