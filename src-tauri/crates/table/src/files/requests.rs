//! What the GM's window does with files other than the open campaign's.

use std::path::PathBuf;

use obverse_rules::{Id, Refusal};
use obverse_store::{Library, write_export};
use serde::Deserialize;
use ts_rs::TS;

use super::{Format, ImportBatch, Source};
use crate::session::OpenCampaign;

/// Something to do with a file that the GM has chosen.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum FileRequest {
    Import {
        sources: Vec<Source>,
    },
    AddPictures {
        note: Id,
        paths: Vec<PathBuf>,
    },
    /// Makes a shared note that holds only this picture.
    SharePicture {
        note: Id,
        path: PathBuf,
    },
    SetBackdrop {
        path: PathBuf,
    },
    Export {
        format: Format,
        path: PathBuf,
    },
    SaveCopy {
        path: PathBuf,
    },
    /// Moves play to a new file, when its own cannot be written.
    Rescue {
        path: PathBuf,
    },
    /// Makes a backup a new campaign in the library, and opens that.
    Restore {
        backup: String,
    },
}

/// What a file dialog asks for.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FileDialog {
    Campaign,
    Imports,
    Pictures,
    Picture,
    /// Where to save.
    Place {
        name: String,
        extension: String,
    },
}

impl FileRequest {
    /// Carries out the request. Returns the file of a campaign to open next, if it made one.
    pub(crate) fn run(
        self,
        session: &mut OpenCampaign,
        library: &Library,
    ) -> Result<Option<PathBuf>, Refusal> {
        match self {
            Self::Import { sources } => session.import(&ImportBatch::read(&sources)?)?,
            Self::AddPictures { note, paths } => session.add_pictures(note, &paths)?,
            Self::SharePicture { note, path } => session.share_picture(note, &path)?,
            Self::SetBackdrop { path } => session.set_backdrop(&path)?,
            Self::Export { format, path } => {
                write_export(&path, session.export(format)?.as_bytes())?
            }
            Self::SaveCopy { path } => session.file().save_copy(&path)?,
            Self::Rescue { path } => {
                session.file().rescue(session.campaign(), &path)?;
                return Ok(Some(path));
            }
            Self::Restore { backup } => {
                let backup = session.file_mut().backup(&backup)?;
                return library.restore_backup(&backup).map(Some);
            }
        }
        Ok(None)
    }
}
