//! Small JSON files in the data folder. None holds campaign data, so losing one loses no play.

use std::{fs, path::Path};

use serde::{Serialize, de::DeserializeOwned};

use super::{At, StoreError, draft};

pub(crate) fn load<T: DeserializeOwned + Default>(path: &Path) -> T {
    serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default()
}

/// The file is replaced whole, and only its owner may read it.
pub(crate) fn save(path: &Path, value: &impl Serialize) -> Result<(), StoreError> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        draft::write(path, &serde_json::to_vec_pretty(value)?)
    };
    write().at(path)
}
