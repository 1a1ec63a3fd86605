//! What can be offered in place of a file that will not open.

use std::path::{Path, PathBuf};

use obverse_rules::{Code, Refusal};
use serde::Serialize;
use ts_rs::TS;

use super::Library;
use crate::{
    backups::{
        Backup, BackupFolders,
        owner::{self, Owner},
    },
    data_dir::known_files,
    disk::{Fault, Task, names::canonical},
    tables::{
        documents, format,
        version::{self, Version},
    },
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
        let copyable = check(path).is_ok();
        let mut backups = self
            .folders_of(path)
            .filter(|_| !copyable)
            .map_or_else(Vec::new, |folders| folders.list());
        backups.retain(|backup| backup.holds.is_some());
        Trouble { path: path.display().to_string(), message: why.message, backups, copyable }
    }

    /// The folder of backups of the campaign that was last opened at this path.
    pub fn backups_of(&self, path: &Path) -> Option<PathBuf> {
        self.folders_of(path).map(|folders| folders.local().0)
    }

    fn folders_of(&self, path: &Path) -> Option<BackupFolders> {
        let known = known_files::get(&self.data_dir, &canonical(path)).map(|seen| seen.id);
        Some(BackupFolders::of(&self.data_dir, &known.or_else(|| format::id_at(path))?))
    }

    /// Makes a new campaign from one of a file's backups, or with none from the file itself. One that
    /// stands in for a lost file takes over its backups, so that later purges reach them.
    pub fn recover(&self, path: &Path, backup: Option<&str>) -> Result<PathBuf, Refusal> {
        let Some(name) = backup else {
            return self
                .copy_in(path, "copy", &Task::unwatched(), |copy| format::give_new_id(&copy.db));
        };
        let found = self.folders_of(path).and_then(|folders| Some((folders.file(name)?, folders)));
        let Some((backup, folders)) = found else {
            return Code::NotFound.refuse("That backup is no longer there. Choose another.");
        };
        if matches!(check(path), Ok(()) | Err(Fault::Newer))
            || owner::is_elsewhere(&folders, &canonical(path))
        {
            return self.restore_backup(&backup);
        }
        let mut notices = vec!["This campaign comes from a backup. Whatever was played after that backup is not in it.".to_owned()];
        notices.extend(path.exists().then(|| {
            format!("“{}” was left as it is, with any SECRETs in it. Delete it once you have no more use for it.", path.display())
        }));
        let saves = Owner::load(&folders).saves.saturating_add(1);
        let recovered = self.copy_in(&backup, "restored", &Task::unwatched(), |copy| {
            Version { saves, writer: version::random_number() }.write(&copy.db)?;
            format::set_json_meta(&copy.db, format::NOTICES, &notices)
        })?;
        Owner::set(&folders, &recovered, saves);
        Ok(recovered)
    }
}

fn check(path: &Path) -> Result<(), Fault> {
    format::recognise(path, format::MIGRATIONS)?;
    let db = format::connect(path)?;
    format::check_whole(&db, path)?;
    documents::read(&db).map(drop)
}
