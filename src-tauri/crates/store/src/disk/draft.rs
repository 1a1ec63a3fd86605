//! A temporary file that gets its real name only once it has been written in full.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use super::{Fault, Lock, long_path};

/// How a draft's name begins.
const PREFIX: &str = ".obverse-";
/// A save waits for whatever else its disk has to flush, so a large file is flushed piece by piece.
const PIECE: usize = 1024 * 1024;

/// The temporary file. It is deleted if it is dropped unfinished, and only its owner may read it.
pub(crate) struct Draft {
    file: TempPath,
    /// Tells it from a draft that a killed program left behind.
    lock: Lock,
}

impl Draft {
    /// Makes an empty draft in this folder.
    pub fn new_in(folder: &Path) -> Result<Self, Fault> {
        let name = format!("{PREFIX}{:08x}", rand::random::<u32>());
        let path = long_path::of(&folder.join(&name));
        let lock = Lock::take(&path)?;
        let mut builder = tempfile::Builder::new();
        let file = builder.prefix(&name).rand_bytes(0).tempfile_in(path.with_file_name(""))?;
        Ok(Self { file: file.into_temp_path(), lock })
    }

    pub fn path(&self) -> &Path {
        &self.file
    }

    pub fn writer(&self) -> Result<impl Write + use<>, Fault> {
        let file = File::options().write(true).open(self.path())?;
        Ok(io::BufWriter::with_capacity(PIECE, Flushing(file)))
    }

    /// Renames the draft, replacing any file of that name.
    pub fn replace(self, path: &Path) -> Result<(), Fault> {
        flush(self.path())?;
        self.file.persist(long_path::of(path)).map_err(|failed| failed.error)?;
        flush_folder_of(path);
        Ok(())
    }

    /// Renames the draft, and fails if there is already a file of that name.
    pub fn create(self, path: &Path) -> Result<(), Fault> {
        flush(self.path())?;
        match self.file.persist_noclobber(long_path::of(path)) {
            // Some drives, such as exFAT ones, have no way to check and rename in one step.
            Err(failed) if !path.try_exists()? => {
                return Self { file: failed.path, lock: self.lock }.replace(path);
            }
            placed => placed.map_err(|failed| failed.error)?,
        }
        flush_folder_of(path);
        Ok(())
    }
}

struct Flushing(File);

impl Write for Flushing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.0.write(&bytes[..bytes.len().min(PIECE)])?;
        if written > PIECE / 2 {
            self.0.sync_data()?;
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes a file that appears whole or not at all, in place of any other.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let draft = Draft::new_in(path.parent().unwrap_or(path))?;
    let mut writer = draft.writer()?;
    writer.write_all(bytes)?;
    writer.flush()?;
    drop(writer);
    draft.replace(path)
}

/// Waits until the file is on the disk.
pub(crate) fn flush(path: &Path) -> Result<(), Fault> {
    Ok(File::options().write(true).open(path)?.sync_all()?)
}

/// Waits until the file's name is on the disk. Windows and some network drives cannot flush a folder.
pub(crate) fn flush_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

/// Deletes a file, if it is there.
pub(crate) fn remove(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// Where SQLite keeps the pages that a write to this file is changing.
pub(crate) fn journal_of(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-journal");
    name.into()
}

/// Deletes the drafts that killed programs left in a folder.
pub(crate) fn sweep(folder: &Path) -> Result<(), Fault> {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        if !name.starts_with(PREFIX) {
            continue;
        }
        match Lock::take(&folder.join(name.trim_end_matches("-journal"))) {
            Err(Fault::Locked) => {}
            // On a full disk there may be no room for the lock until the draft has gone.
            _ => remove(&file.path())?,
        }
    }
    Ok(())
}

#[test]
fn creating_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Harbour.obverse");
    std::fs::write(&path, "theirs").unwrap();
    assert!(Draft::new_in(folder.path()).unwrap().create(&path).is_err());
    assert_eq!(std::fs::read_to_string(path).unwrap(), "theirs");
}

#[test]
fn a_sweep_spares_a_draft_in_use_and_its_journal() {
    let folder = tempfile::tempdir().unwrap();
    let draft = Draft::new_in(folder.path()).unwrap();
    let [journal, left] = [journal_of(draft.path()), folder.path().join(".obverse-left")];
    for path in [&journal, &left] {
        fs::write(path, "").unwrap();
    }
    sweep(folder.path()).unwrap();
    assert!(draft.path().exists() && journal.exists() && !left.exists());
}
