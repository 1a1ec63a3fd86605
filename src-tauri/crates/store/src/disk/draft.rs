//! A temporary file that gets its real name only once it has been written in full.

use std::{fs::File, path::Path};

use tempfile::TempPath;

use super::{Fault, long_path};

/// How a draft's name begins.
pub(crate) const PREFIX: &str = ".obverse-";

/// The temporary file. It is deleted if it is dropped unfinished, and only its owner may read it.
pub(crate) struct Draft(TempPath);

impl Draft {
    /// Makes an empty draft in this folder.
    pub fn new_in(folder: &Path) -> Result<Self, Fault> {
        let folder = long_path::of(&folder.join(PREFIX)).with_file_name("");
        let file = tempfile::Builder::new().prefix(PREFIX).tempfile_in(folder)?;
        Ok(Self(file.into_temp_path()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Renames the draft, replacing any file of that name.
    pub fn replace(self, path: &Path) -> Result<(), Fault> {
        Ok(self.0.persist(long_path::of(path)).map_err(|failed| failed.error)?)
    }

    /// Renames the draft, and fails if there is already a file of that name.
    pub fn create(self, path: &Path) -> Result<(), Fault> {
        match self.0.persist_noclobber(long_path::of(path)) {
            // Some drives, such as exFAT ones, have no way to check and rename in one step.
            Err(failed) if !path.try_exists()? => Self(failed.path).replace(path),
            placed => Ok(placed.map_err(|failed| failed.error)?),
        }
    }
}

/// Waits until the file is on the disk.
pub(crate) fn flush(path: &Path) -> Result<(), Fault> {
    Ok(File::options().write(true).open(path)?.sync_all()?)
}

#[test]
fn creating_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Harbour.obverse");
    std::fs::write(&path, "theirs").unwrap();
    assert!(Draft::new_in(folder.path()).unwrap().create(&path).is_err());
    assert_eq!(std::fs::read_to_string(path).unwrap(), "theirs");
}
