use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{Home, jotter};

/// What the folders alone do not say. It holds no campaign data, so losing it loses no play,
/// and failing to write it never stops any.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Index {
    /// When each file was last opened, in milliseconds since 1970.
    pub opened: BTreeMap<PathBuf, u64>,
    /// Where each deleted campaign came from.
    pub origins: BTreeMap<PathBuf, PathBuf>,
    /// The campaign to start on, covered, because its laptop is being passed round.
    pub passed: Option<PathBuf>,
}

impl Index {
    pub fn load(home: &Home) -> Self {
        jotter::load(&home.library_index())
    }

    pub fn update<T>(home: &Home, change: impl FnOnce(&mut Self) -> T) {
        let mut index = Self::load(home);
        change(&mut index);
        let _ = jotter::save(&home.library_index(), &index);
    }

    pub fn forget(&mut self, path: &Path) {
        self.opened.remove(path);
        self.origins.remove(path);
    }
}
