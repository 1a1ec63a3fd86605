use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::DataDir;
use crate::disk::{StoreError, json_file};

/// What the library remembers besides the files in its folders. It holds no campaign data, so
/// losing it or failing to write it never stops play.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LibraryIndex {
    /// When each file was last opened, in milliseconds since 1970.
    pub opened: BTreeMap<PathBuf, u64>,
    /// Where each deleted campaign came from.
    pub origins: BTreeMap<PathBuf, PathBuf>,
    /// The campaign whose laptop is being passed round. The app starts on it, with the screen
    /// covered.
    pub passed: Option<PathBuf>,
}

impl LibraryIndex {
    pub fn load(data_dir: &DataDir) -> Self {
        json_file::load(&data_dir.library_index())
    }

    pub fn update<T>(data_dir: &DataDir, change: impl FnOnce(&mut Self) -> T) {
        let mut index = Self::load(data_dir);
        change(&mut index);
        let _ = json_file::save(&data_dir.library_index(), &index);
    }

    /// Adds one data folder's entries to another's.
    pub fn merge(from: &DataDir, to: &DataDir) -> Result<(), StoreError> {
        let (mut all, later) = (Self::load(from), Self::load(to));
        all.opened.extend(later.opened);
        all.origins.extend(later.origins);
        all.passed = later.passed.or(all.passed);
        json_file::save(&to.library_index(), &all)
    }

    /// Changes each recorded path to the one that `moved` gives for it.
    pub fn repoint(data_dir: &DataDir, moved: impl Fn(&Path) -> PathBuf) {
        let before = Self::load(data_dir);
        let after = Self {
            opened: before.opened.iter().map(|(path, at)| (moved(path), *at)).collect(),
            origins: before
                .origins
                .iter()
                .map(|(path, origin)| (moved(path), moved(origin)))
                .collect(),
            passed: before.passed.as_deref().map(&moved),
        };
        if after != before {
            let _ = json_file::save(&data_dir.library_index(), &after);
        }
    }

    pub fn forget(&mut self, path: &Path) {
        self.opened.remove(path);
        self.origins.remove(path);
    }
}
