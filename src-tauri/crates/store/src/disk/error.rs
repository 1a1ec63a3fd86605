use std::{
    io,
    path::{Path, PathBuf},
};

use obverse_rules::{Code, Refusal};
use rusqlite::ErrorCode;

/// What is wrong with a file. Each message follows the file's name: "“Harbour.obverse” is
/// damaged…".
#[derive(Clone, Debug, thiserror::Error, strum::IntoStaticStr)]
pub(crate) enum Fault {
    #[error("is not there. It may have been moved, or be on a drive that is not connected.")]
    Missing,
    #[error("is not an Obverse campaign, and was left untouched. Choose a .obverse file.")]
    Foreign,
    #[error(
        "is a JSON file, and was left untouched. Make a campaign, and import it on its Files page."
    )]
    Json,
    #[error("is a folder. To bring in its notes, make or open a campaign, and import it there.")]
    Folder,
    #[error("is damaged or cut short ({0}), and was left untouched. Open a backup of it instead.")]
    Damaged(String),
    #[error("was saved by a newer Obverse, and was left untouched. Update Obverse to open it.")]
    Newer,
    #[error("is open in another Obverse or obverse-cli. Close it there first.")]
    Locked,
    #[error(
        "was moved or replaced by another program while open. Carry on in a copy, or open it again."
    )]
    Replaced,
    #[error("cannot be written, because the disk is full. Free some space and try again.")]
    Full,
    #[error(
        "cannot be written, because it or its folder is read-only. Allow writing, or copy it to another folder."
    )]
    ReadOnly,
    #[error("is a name for a campaign, which an export must not replace. Choose another ending.")]
    NotForExports,
    #[error("was not written, because that was cancelled.")]
    Cancelled,
    #[error("cannot be used ({0}). Check the drive and the folder, then try again.")]
    Other(String),
}

impl Fault {
    pub fn at(self, path: &Path) -> StoreError {
        log::warn!("a file is at fault: {}", <&str>::from(&self));
        StoreError { path: path.to_owned(), fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        log::warn!("I/O error: {}", error.kind());
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let Some(sqlite) = error.sqlite_error() else {
            return Self::Damaged("its contents are not as expected".into());
        };
        log::warn!("SQLite error {}", sqlite.extended_code);
        match sqlite.code {
            _ if sqlite.extended_code == rusqlite::ffi::SQLITE_READONLY_DBMOVED => Self::Replaced,
            ErrorCode::DiskFull => Self::Full,
            ErrorCode::ReadOnly | ErrorCode::PermissionDenied => Self::ReadOnly,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Self::Locked,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Fault {
    // Serde's own message is not used, because it may quote the document, which may hold a secret.
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged("part of it cannot be read".into())
    }
}

/// A file that could not be used. Its message names the file, the cause and what to do.
#[derive(Debug, thiserror::Error)]
#[error("“{}” {fault}", path.display())]
pub struct StoreError {
    path: PathBuf,
    fault: Fault,
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        let code =
            if matches!(error.fault, Fault::Cancelled) { Code::Cancelled } else { Code::File };
        code.because(error.to_string())
    }
}

/// Names the file in an error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T, StoreError>;
}

impl<T, E: Into<Fault>> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T, StoreError> {
        self.map_err(|error| error.into().at(path))
    }
}
