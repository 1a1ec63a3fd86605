//! The id and fingerprint of the campaign last opened at each path. The id leads to the backups of
//! a file that is too damaged to read. The fingerprint spares an untouched file its integrity
//! check.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::DataDir;
use crate::disk::{Fault, StoreError, json_file};

/// A file's size and time, which change whenever anything writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    pub bytes: u64,
    modified: SystemTime,
}

impl Fingerprint {
    pub fn of(path: &Path) -> Result<Self, Fault> {
        let file = fs::metadata(path)?;
        Ok(Self { bytes: file.len(), modified: file.modified()? })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownFile {
    pub id: String,
    /// The file's fingerprint when it was last known to be sound.
    #[serde(rename = "mark")]
    pub fingerprint: Fingerprint,
}

type ByPath = BTreeMap<PathBuf, KnownFile>;

pub(crate) fn get(data_dir: &DataDir, path: &Path) -> Option<KnownFile> {
    json_file::load::<ByPath>(&data_dir.known_files()).remove(path)
}

/// Every path at which this campaign has been opened.
pub(crate) fn paths_of(data_dir: &DataDir, id: &str) -> Vec<PathBuf> {
    let all: ByPath = json_file::load(&data_dir.known_files());
    all.into_iter().filter(|(_, known)| known.id == id).map(|(path, _)| path).collect()
}

/// Adds one data folder's known files to another's.
pub(crate) fn merge(from: &DataDir, to: &DataDir) -> Result<(), StoreError> {
    let mut all: ByPath = json_file::load(&from.known_files());
    all.append(&mut json_file::load(&to.known_files()));
    json_file::save(&to.known_files(), &all)
}

/// Changes each recorded path to the one that `moved` gives for it.
pub(crate) fn repoint(data_dir: &DataDir, moved: impl Fn(&Path) -> PathBuf) {
    let before: ByPath = json_file::load(&data_dir.known_files());
    let after: ByPath = before.iter().map(|(path, known)| (moved(path), known.clone())).collect();
    if after != before {
        let _ = json_file::save(&data_dir.known_files(), &after);
    }
}

pub(crate) fn remember(data_dir: &DataDir, path: &Path, known: KnownFile) {
    let mut all: ByPath = json_file::load(&data_dir.known_files());
    if all.get(path) != Some(&known) {
        all.retain(|_, earlier| data_dir.backups(&earlier.id).exists());
        all.insert(path.into(), known);
        let _ = json_file::save(&data_dir.known_files(), &all);
    }
}
