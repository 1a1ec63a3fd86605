//! What was last seen at each path, so that a file too damaged to say whose it is still leads to
//! its backups, and one that nobody has touched need not be checked again.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use crate::{Home, StoreError, error::Fault, jotter};

/// Changes whenever anything writes the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark {
    bytes: u64,
    modified: SystemTime,
}

impl Mark {
    pub fn of(path: &Path) -> Result<Self, Fault> {
        let file = fs::metadata(path)?;
        Ok(Self { bytes: file.len(), modified: file.modified()? })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub id: String,
    /// As it was when it was last known to be sound.
    pub mark: Mark,
}

type All = BTreeMap<PathBuf, Sighting>;

pub(crate) fn of(home: &Home, path: &Path) -> Option<Sighting> {
    jotter::load::<All>(&home.sightings()).remove(path)
}

/// Adds one data folder's sightings to another's.
pub(crate) fn take_in(from: &Home, to: &Home) -> Result<(), StoreError> {
    let mut all: All = jotter::load(&from.sightings());
    all.append(&mut jotter::load(&to.sightings()));
    jotter::save(&to.sightings(), &all)
}

/// Follows files that are now where `moved` says.
pub(crate) fn repoint(home: &Home, moved: impl Fn(&Path) -> PathBuf) {
    let before: All = jotter::load(&home.sightings());
    let after: All = before.iter().map(|(path, seen)| (moved(path), seen.clone())).collect();
    if after != before {
        let _ = jotter::save(&home.sightings(), &after);
    }
}

pub(crate) fn note(home: &Home, path: &Path, sighting: Sighting) {
    let mut all: All = jotter::load(&home.sightings());
    if all.get(path) != Some(&sighting) {
        all.retain(|_, earlier| home.backups(&earlier.id).exists());
        all.insert(path.into(), sighting);
        let _ = jotter::save(&home.sightings(), &all);
    }
}
