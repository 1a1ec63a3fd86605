//! What can be offered in place of a file that will not open.

use std::path::{Path, PathBuf};

use obverse_rules::{Code, Refusal};
use serde::Serialize;
use ts_rs::TS;

use super::Library;
use crate::{
    campaign_file::{Backup, backups},
    data_dir::known_files,
    disk::names::canonical,
    tables::{documents, format},
};

/// Why a file did not open, and what can be opened in its place.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Trouble {
    pub path: String,
    pub message: String,
    /// The readable backups of what was last at that path, the newest first.
    pub backups: Vec<Backup>,
    /// Whether the file itself is sound, so that a copy of it would open.
    pub copyable: bool,
}

impl Library {
    /// Looks for ways to recover a file that was refused for this reason.
    pub fn trouble(&self, path: &Path, why: Refusal) -> Trouble {
        let sound = || {
            format::recognise(path, format::MIGRATIONS)?;
            let db = format::connect(path)?;
            format::check_whole(&db, path)?;
            documents::read(&db)
        };
        let copyable = sound().is_ok();
        let mut backups = self
            .backups_of(path)
            .filter(|_| !copyable)
            .map_or_else(Vec::new, |folder| backups::list(&folder));
        backups.retain(|backup| backup.holds.is_some());
        Trouble { path: path.display().to_string(), message: why.message, backups, copyable }
    }

    /// The folder of backups of the campaign that was last opened at this path.
    pub fn backups_of(&self, path: &Path) -> Option<PathBuf> {
        known_files::get(&self.data_dir, &canonical(path))
            .map(|seen| self.data_dir.backups(&seen.id))
    }

    /// Makes a new campaign from one of a file's backups, or with none from the file itself.
    pub fn recover(&self, path: &Path, backup: Option<&str>) -> Result<PathBuf, Refusal> {
        let Some(name) = backup else {
            return self.copy_in(path, "copy");
        };
        let listed = |folder: &PathBuf| backups::list(folder).iter().any(|it| it.name == name);
        match self.backups_of(path).filter(listed) {
            Some(folder) => self.restore_backup(&folder.join(name)),
            None => Code::NotFound.refuse("That backup is no longer there. Choose another."),
        }
    }
}
