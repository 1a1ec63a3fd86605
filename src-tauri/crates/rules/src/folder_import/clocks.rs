//! The clocks that a folder's plugins keep.

use std::collections::BTreeMap;

use super::{
    FolderContents, Importer,
    matching::{File, Known, Matcher, Verdict},
};
use crate::{
    base::{Id, Refusal, Revision, Stored},
    campaign::Campaign,
    clocks::{NewClock, Visibility},
};

/// One file may hold many clocks, even of one name, so each gets a path of its own.
pub(super) fn files(folder: &FolderContents) -> Vec<File> {
    let mut seen = BTreeMap::<String, usize>::new();
    let file = |(path, clock): &(String, NewClock)| {
        let path = format!("{path}#{}", clock.full_name());
        let number = seen.entry(path.clone()).or_default();
        *number += 1;
        File { path: format!("{path}#{number}"), digest: clock.digest() }
    };
    folder.clocks.iter().map(file).collect()
}

pub(super) fn known(campaign: &Campaign, place: &str) -> Vec<Known> {
    let known = campaign.clocks.iter().flat_map(|clock| {
        clock.origins.iter().filter(|origin| origin.place == place).map(|origin| Known {
            id: clock.id().clone(),
            origin: origin.clone(),
            now: clock.digest(),
            is_from_export: false,
        })
    });
    known.collect()
}

impl Importer<'_> {
    pub(super) fn clocks(
        &mut self,
        files: &[File],
        mut matcher: Matcher,
        place: &str,
    ) -> Result<(), Refusal> {
        // These may have come from the same files, one at a time.
        let mut others = BTreeMap::<String, Vec<Id>>::new();
        for clock in self.campaign.clocks.iter() {
            if clock.origins.iter().all(|origin| origin.place != place) {
                others.entry(clock.digest()).or_default().push(clock.id().clone());
            }
        }
        let mut added = Vec::new();
        for (file, (_, new)) in files.iter().zip(&self.folder.clocks) {
            let (verdict, items) = matcher.take(file);
            let tally = &mut self.summary.clocks;
            match verdict {
                Verdict::New => match others.get_mut(&file.digest).and_then(Vec::pop) {
                    Some(twin) => {
                        tally.unchanged += 1;
                        self.campaign.clocks.edit(&twin)?.origins.push(self.folder.origin(file));
                    }
                    None => {
                        tally.added += 1;
                        added.push(self.add_clock(file, new)?);
                    }
                },
                Verdict::Unchanged(_) => tally.unchanged += 1,
                Verdict::Update(id) => self.update_clock(&id, new)?,
                Verdict::KeepBoth => {
                    tally.kept_both.push(new.name.clone());
                    added.push(self.add_clock(file, new)?);
                }
            }
            for item in items {
                let clock = self.campaign.clocks.edit(&item.id)?;
                let written = Some(clock.digest()).filter(|now| *now != item.now);
                self.folder.record_reading(file, &item, written, &mut clock.origins);
            }
        }
        added.sort();
        let all = self.campaign.clocks.all_for_gm().into_iter();
        self.summary.new_clocks =
            all.filter(|view| added.binary_search(&view.id).is_ok()).collect();
        let all = [false, true].map(|archived| self.campaign.clocks.trackers_for_gm(archived));
        self.summary.new_trackers = all.concat();
        self.summary.new_trackers.retain(|view| added.binary_search(&view.id).is_ok());
        Ok(())
    }

    fn add_clock(&mut self, file: &File, new: &NewClock) -> Result<Id, Refusal> {
        let (id, mut new) = (Id::random(self.chance), new.clone());
        new.visibility = Some(Visibility::Hidden);
        self.campaign.clocks.create(self.effects, id.clone(), new)?;
        self.campaign.clocks.edit(&id)?.origins.push(self.folder.origin(file));
        Ok(id)
    }

    fn update_clock(&mut self, id: &Id, new: &NewClock) -> Result<(), Refusal> {
        let clock = self.campaign.clocks.edit(id)?;
        if clock.table_visibility() > Visibility::Hidden {
            self.summary.clocks.hidden.push(new.name.clone());
        }
        // An archived clock is hidden too, or coming back would show it.
        clock.conceal(self.effects, Visibility::Hidden);
        self.revisions.extend(self.effects.veils.take().map(Revision::Withdraw));
        clock.update_from(new);
        self.summary.clocks.updated.push(new.name.clone());
        Ok(())
    }
}
