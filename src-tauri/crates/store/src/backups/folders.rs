//! Every place that holds one campaign's backups.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use super::{
    Backup, BackupFolder,
    folder::Pictures,
    listing::{self, Name},
    second,
};
use crate::{
    data_dir::{DataDir, named_for},
    disk::{Fault, Task},
    tables::{format, pictures, purges::Mark, snapshot::Snapshot, version::Version},
};

/// A campaign's backups, in the data folder and in any second folder.
#[derive(Clone, Debug)]
pub struct BackupFolders {
    pub(crate) data_dir: DataDir,
    pub(crate) id: String,
}

impl BackupFolders {
    pub(crate) fn of(data_dir: &DataDir, id: &str) -> Self {
        Self { data_dir: data_dir.clone(), id: id.into() }
    }

    pub(crate) fn local(&self) -> BackupFolder {
        BackupFolder(self.data_dir.backups(&self.id))
    }

    /// The local folder, and then the second if it can be reached. That is looked for only when it
    /// is needed, since a network drive can be slow.
    pub(crate) fn reachable(&self) -> impl Iterator<Item = BackupFolder> {
        let second = std::iter::once(self)
            .filter_map(|all| second::find(&all.data_dir.second_folder()?, &all.id));
        std::iter::once(self.local()).chain(second)
    }

    /// Every backup once, the newest first.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let mut files: Vec<_> = self.reachable().flat_map(|folder| folder.files()).collect();
        let mut seen = BTreeSet::new();
        files.retain(|path| seen.insert(path.file_name().map(ToOwned::to_owned)));
        files.sort_by_cached_key(|path| Reverse(Name::of(path)));
        files
    }

    /// Lists the backups, the newest first.
    pub fn list(&self) -> Vec<Backup> {
        self.files().iter().filter_map(|path| listing::describe(path)).collect()
    }

    /// The file of a listed backup.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        self.files().into_iter().find(|path| path.file_name().is_some_and(|own| own == name))
    }

    pub(super) fn next_name(&self, at: i64) -> String {
        let newest = self.files().first().and_then(|path| Name::of(path));
        Name { number: newest.map_or(1, |name| name.number.saturating_add(1)), at }.to_string()
    }

    /// Writes a backup to the data folder now, unless the newest is of the same save.
    pub(crate) fn keep(&self, snapshot: &Snapshot, source: Pictures, at: i64) -> Result<(), Fault> {
        let local = self.local();
        if !local.is_up_to(Version::read(&snapshot.db)?) {
            local.write(&self.next_name(at), snapshot, source, &Task::unwatched())?;
        }
        Ok(())
    }

    /// The marks of every purge, wherever they are kept. `beside` is the folder of a backup that is
    /// being read.
    pub(crate) fn marks(&self, beside: Option<&BackupFolder>) -> Vec<Mark> {
        let mut marks = self.local().marks();
        marks.extend(beside.into_iter().flat_map(BackupFolder::marks));
        marks.sort_by_key(|mark| mark.id);
        marks.dedup_by_key(|mark| mark.id);
        marks
    }

    /// The best copy of a picture: an intact one if there is any. `own` is the one in the file at hand.
    pub(crate) fn picture(
        &self,
        id: &str,
        own: Option<Vec<u8>>,
        beside: Option<&BackupFolder>,
    ) -> Option<Vec<u8>> {
        let folders = beside.cloned().into_iter().chain(self.reachable());
        let best = |folder: BackupFolder| best_of(id, folder.copies_of(id));
        best_of(id, own.into_iter().chain(folders.filter_map(best)))
    }

    /// Deletes all of them, in every folder that can be reached.
    pub(crate) fn erase(&self) {
        let former = second::used(&self.local())
            .into_keys()
            .filter_map(|root| second::find(&root, &self.id));
        for folder in former.collect::<Vec<_>>().into_iter().chain(self.reachable()) {
            let _ = std::fs::remove_dir_all(folder.0);
        }
    }

    /// Whether this file is still in a folder of its campaign's backups, from any computer.
    pub(crate) fn is_among_backups(path: &Path) -> bool {
        let folder = path.parent().unwrap_or(path).to_string_lossy();
        format::id_at(path).is_some_and(|id| folder.ends_with(&named_for(&id)))
    }
}

fn best_of(id: &str, copies: impl Iterator<Item = Vec<u8>>) -> Option<Vec<u8>> {
    let mut damaged = None;
    for copy in copies {
        if pictures::is_intact(id, &copy) {
            return Some(copy);
        }
        damaged.get_or_insert(copy);
    }
    damaged
}
