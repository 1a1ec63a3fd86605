//! One writer per campaign.
//!
//! The lock is held on a hidden file beside the campaign. On Windows, macOS and network drives
//! a lock on the campaign itself would collide with SQLite's own.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::Fault;

#[cfg(windows)]
const FILE_ATTRIBUTE_HIDDEN: u32 = 2;

/// The lock on one campaign. The system releases it when the process dies, so a leftover lock file
/// means nothing.
pub(crate) struct Lock {
    path: PathBuf,
    held: Handle,
}

impl Lock {
    pub fn take(campaign: &Path) -> Result<Self, Fault> {
        let mut name = OsString::from(".");
        name.push(campaign.file_name().unwrap_or_default());
        name.push(".lock");
        let path = campaign.with_file_name(name);
        let mut options = File::options();
        options.append(true).read(true).create(true);
        // Windows hides a file by an attribute, not by its dot.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::attributes(&mut options, FILE_ATTRIBUTE_HIDDEN);
        for _ in 0..3 {
            let file = options.open(&path)?;
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => break,
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
            // The last holder may have removed the file between our opening and locking it.
            let held = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|current| current == held) {
                return Ok(Self { path, held });
            }
        }
        Err(Fault::Locked)
    }

    /// Whether the lock file is still there. If its folder was removed and has come back, any lock
    /// file there now belongs to another program.
    pub fn is_held(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|current| current == self.held)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_held() {
            let _ = fs::remove_file(&self.path);
        }
    }
}
