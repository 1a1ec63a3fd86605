use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{Home, StoreError, jotter};

/// What the folders alone do not say. It holds no campaign data, so losing it loses no play,
/// and failing to write it never stops any.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Index {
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

    /// Adds one data folder's entries to another's.
    pub fn take_in(from: &Home, to: &Home) -> Result<(), StoreError> {
        let (mut all, later) = (Self::load(from), Self::load(to));
        all.opened.extend(later.opened);
        all.origins.extend(later.origins);
        all.passed = later.passed.or(all.passed);
        jotter::save(&to.library_index(), &all)
    }

    /// Follows files that are now where `moved` says.
    pub fn repoint(home: &Home, moved: impl Fn(&Path) -> PathBuf) {
        let before = Self::load(home);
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
            let _ = jotter::save(&home.library_index(), &after);
        }
    }

    pub fn forget(&mut self, path: &Path) {
        self.opened.remove(path);
        self.origins.remove(path);
    }
}
