//! Moving out of a data folder that an earlier Obverse used.
//!
//! Usually that is one rename, which a kill cannot split. If both folders exist, because the earlier
//! Obverse was run again, files are moved one at a time. Each step can be repeated, so the next
//! start finishes a move that was cut off.

use std::{
    fs::{self, File},
    path::Path,
};

use super::{DataDir, LibraryIndex, known_files};
use crate::{
    disk::{
        At, Fault, Lock, StoreError,
        names::{campaigns_in, free_path, has_extension, stem},
    },
    tables::format,
};

/// Returns the folder to use. That is `old` only while it cannot be moved and `new` is not there.
pub(crate) fn move_folder(old: DataDir, new: DataDir) -> DataDir {
    if old.folder().exists() && move_all(&old, &new).is_err() {
        return if new.folder().exists() { new } else { old };
    }
    // The lists name files by their whole paths. A kill may have come just after the move, so
    // they are checked at every start.
    let moved = |path: &Path| match path.strip_prefix(old.folder()) {
        Ok(inside) => new.folder().join(inside),
        Err(_) => path.to_owned(),
    };
    LibraryIndex::repoint(&new, moved);
    known_files::repoint(&new, moved);
    new
}

fn move_all(old: &DataDir, new: &DataDir) -> Result<(), StoreError> {
    // A double click can start two programs, and the second waits here.
    let lock_path = old.folder().with_extension("lock");
    let lock = File::create(&lock_path).at(&lock_path)?;
    lock.lock().at(&lock_path)?;
    if old.folder().exists() {
        // An earlier Obverse that is still running must not lose its backups.
        for campaign in campaigns_in(&old.campaigns()) {
            Lock::take(&campaign).at(&campaign)?;
        }
        if new.folder().exists() {
            LibraryIndex::merge(old, new)?;
            known_files::merge(old, new)?;
        }
        merge(old.folder(), new.folder())?;
    }
    let _ = fs::remove_file(&lock_path);
    Ok(())
}

fn merge(from: &Path, to: &Path) -> Result<(), StoreError> {
    if has_extension(from) {
        format::roll_back(from);
        let free = free_path(to.parent().unwrap_or(to), &stem(to))?;
        return fs::rename(from, free).at(from);
    }
    if !to.exists() {
        return fs::rename(from, to).at(from);
    }
    if !from.is_dir() {
        // The new folder's own settings, links and log are the later ones.
        return fs::remove_file(from).at(from);
    }
    let list = || Ok::<_, Fault>(fs::read_dir(from)?.collect::<Result<Vec<_>, _>>()?);
    let mut inside = list().at(from)?;
    // In name order, a campaign is settled before its journal is reached.
    inside.sort_by_key(fs::DirEntry::file_name);
    for entry in inside.iter().filter(|entry| entry.path().exists()) {
        merge(&entry.path(), &to.join(entry.file_name()))?;
    }
    fs::remove_dir(from).at(from)
}
