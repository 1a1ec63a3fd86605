//! New campaigns that are made from other campaigns, or from backups.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use obverse_rules::Refusal;

use super::{Library, Listing};
use crate::{
    backups::BackupFolders,
    campaign_file::{CampaignFile, Reader, copies},
    disk::{At, Fault, Task, names::free_path},
    tables::{format, snapshot::Snapshot},
};

impl Library {
    /// Makes a separate campaign out of a copy, and returns its file.
    pub fn duplicate(&self, path: &Path) -> Result<PathBuf, Refusal> {
        // Opening it first checks it, and finishes any pending purge.
        let (file, _) = CampaignFile::open(path, &self.data_dir)?;
        self.copy_in(file.path(), "copy", &Task::unwatched(), |copy| format::give_new_id(&copy.db))
    }

    /// Makes a new campaign from a backup, and returns its file.
    pub fn restore_backup(&self, backup: &Path) -> Result<PathBuf, Refusal> {
        self.restore_backup_as(backup, &Task::unwatched())
    }

    /// The same as [`Library::restore_backup`], reporting to a task.
    pub fn restore_backup_as(&self, backup: &Path, task: &Task) -> Result<PathBuf, Refusal> {
        self.copy_in(backup, "restored", task, |copy| format::give_new_id(&copy.db))
    }

    /// Whether this file is in a folder of backups, where it should be restored and not played.
    pub fn is_backup(path: &Path) -> bool {
        BackupFolders::is_among_backups(path)
    }

    /// Copies a file into the library under a new title. `adjust` makes any other change to the copy.
    pub(super) fn copy_in(
        &self,
        path: &Path,
        suffix: &str,
        task: &Task,
        adjust: impl FnOnce(&Snapshot) -> Result<(), Fault>,
    ) -> Result<PathBuf, Refusal> {
        let (snapshot, pictures) = Reader::of(path, &self.data_dir)?.snapshot()?;
        let mut campaign = snapshot.campaign().at(path)?;
        campaign.retitle(&self.title_for_copy(campaign.title(), suffix))?;
        snapshot.set_campaign(&campaign).and_then(|()| adjust(&snapshot)).at(path)?;
        let to = free_path(&self.data_dir.campaigns(), campaign.title())?;
        copies::write(
            &snapshot,
            &|id| Ok(pictures.read(id).unwrap_or_default()),
            &to,
            false,
            task,
        )?;
        Ok(to)
    }

    /// "Harbour (copy)", then "Harbour (copy 2)": a title that no campaign has, even a deleted one.
    fn title_for_copy(&self, original: &str, suffix: &str) -> String {
        let is_numbering = |end: &str| {
            end.strip_suffix(')').is_some_and(|n| n.is_empty() || n.trim().parse::<u32>().is_ok())
        };
        let copied =
            original.rsplit_once(&format!(" ({suffix}")).filter(|(_, end)| is_numbering(end));
        let stem: String = copied.map_or(original, |(stem, _)| stem).chars().take(180).collect();
        let Listing { campaigns, deleted, .. } = self.list();
        let titles = campaigns.iter().chain(&deleted).map(|entry| entry.title.as_str());
        let taken: BTreeSet<String> = titles.chain([original]).map(str::to_lowercase).collect();
        let (mut title, mut number) = (format!("{stem} ({suffix})"), 1);
        while taken.contains(&title.to_lowercase()) {
            number += 1;
            title = format!("{stem} ({suffix} {number})");
        }
        title
    }
}
