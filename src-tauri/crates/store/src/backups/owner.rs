//! Which file a campaign's backups belong to. A copy made outside Obverse has the same id as its
//! original, and must get neither its backups nor its purges.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use same_file::is_same_file;
use serde::{Deserialize, Serialize};

use super::BackupFolders;
use crate::{
    data_dir::known_files,
    disk::{draft, json_file},
    tables::format,
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Owner {
    pub path: Option<PathBuf>,
    /// The file has been saved at least this often.
    pub saves: u64,
    /// The other folders in which a killed program may have left a draft of it.
    pub draft_folders: BTreeSet<PathBuf>,
}

impl Owner {
    pub fn load(backups: &BackupFolders) -> Self {
        json_file::load(&backups.local().0.join("owner.json"))
    }

    pub fn update(backups: &BackupFolders, change: impl FnOnce(&mut Self)) {
        let before = Self::load(backups);
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            let _ = json_file::save(&backups.local().0.join("owner.json"), &after);
        }
    }

    pub fn set(backups: &BackupFolders, path: &Path, saves: u64) {
        Self::update(backups, |owner| (owner.path, owner.saves) = (Some(path.into()), saves));
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.path
            .as_ref()
            .is_some_and(|own| own == path || is_same_file(own, path).unwrap_or(false))
    }
}

/// Whether the backups belong to a file that is at some other path now.
pub(crate) fn is_elsewhere(backups: &BackupFolders, path: &Path) -> bool {
    let owner = Owner::load(backups);
    let paths = match &owner.path {
        _ if owner.is_at(path) => return false,
        Some(own) => vec![own.clone()],
        // Format 1 recorded no owner, so it is a file that has been opened before.
        None => known_files::paths_of(&backups.data_dir, &backups.id),
    };
    // After a crash a file cannot be read until it is next opened.
    let holds_it = |known: &PathBuf| {
        format::id_at(known).map_or_else(
            || known.exists() && draft::journal_of(known).exists(),
            |id| id == backups.id,
        )
    };
    paths.iter().all(|known| known != path) && paths.iter().any(holds_it)
}

/// Whether a file that has been saved this often is a copy, and not the campaign itself, moved or not.
pub(crate) fn is_copy(backups: &BackupFolders, path: &Path, saves: u64) -> bool {
    let owner = Owner::load(backups);
    is_elsewhere(backups, path) || (!owner.is_at(path) && saves < owner.saves)
}
