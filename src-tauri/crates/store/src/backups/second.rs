//! The second folder for backups, which the GM may name on another disk or in a synced folder.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{BackupFolder, folder::files_in};
use crate::{
    data_dir::{DataDir, named_for},
    disk::{
        At, Draft, Fault, StoreError, json_file,
        names::{canonical, safe_name},
    },
};

/// Made once, when the GM chooses. If it is not there, its disk is not, and nothing is written to
/// the empty place where the disk belongs.
const ROOT: &str = "Obverse backups";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    second_folder: Option<PathBuf>,
}

impl DataDir {
    /// The folder that gets every campaign's backups too, if the GM has named one.
    pub fn second_folder(&self) -> Option<PathBuf> {
        json_file::load::<Settings>(&self.backup_settings()).second_folder
    }

    /// Names the second folder, or none. A folder that cannot be written is refused.
    pub fn set_second_folder(&self, chosen: Option<&Path>) -> Result<(), StoreError> {
        let prepare = |chosen: &Path| {
            let root = if chosen.ends_with(ROOT) {
                canonical(chosen)
            } else {
                canonical(chosen).join(ROOT)
            };
            fs::metadata(chosen).at(chosen)?;
            fs::create_dir_all(&root).at(chosen)?;
            Draft::new_in(&root).at(chosen)?;
            Ok(root)
        };
        let second_folder = chosen.map(prepare).transpose()?;
        json_file::save(&self.backup_settings(), &Settings { second_folder })
    }
}

/// This campaign's folder in `root`, if it has one and the disk is there.
pub(super) fn find(root: &Path, id: &str) -> Option<BackupFolder> {
    let ending = named_for(id);
    files_in(root).find(|path| path.to_string_lossy().ends_with(&ending)).map(BackupFolder)
}

/// The same as [`find`], but it makes the folder. The title helps a GM whose laptop has died.
pub(super) fn find_or_make(root: &Path, id: &str, title: &str) -> Result<BackupFolder, Fault> {
    if let Some(folder) = find(root, id) {
        return Ok(folder);
    }
    let folder = root.join(format!("{} {}", safe_name(title), named_for(id)));
    fs::create_dir(&folder)?;
    Ok(BackupFolder(folder))
}

/// Each second folder that has had this campaign's backups, with how many purges it has been through.
/// That tells whether one is pending there, while its disk is away.
pub(super) fn used(local: &BackupFolder) -> BTreeMap<PathBuf, usize> {
    json_file::load(&local.0.join("second.json"))
}

pub(super) fn note_used(local: &BackupFolder, root: &Path, purges: usize) {
    let mut all = used(local);
    if all.insert(root.into(), purges) != Some(purges) {
        let _ = json_file::save(&local.0.join("second.json"), &all);
    }
}
