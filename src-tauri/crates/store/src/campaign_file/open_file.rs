//! An open campaign file, and what can be read from it.

use std::path::{Path, PathBuf};

use obverse_rules::{Audience, History, ItemRef, Line};
use rusqlite::Connection;
use serde::de::IgnoredAny;

use super::salvage::TouchedLines;
use crate::{
    backups::{BackupFolders, BackupWorker},
    data_dir::{DataDir, known_files::Fingerprint},
    disk::{At, Fault, Lock, StoreError, Tasks},
    tables::{
        history::{self, Direction},
        journal::{self, SavedLine},
        pictures,
        purges::Mark,
        version::Version,
    },
};

/// An open campaign file, and the right to write it.
pub struct CampaignFile {
    pub(super) path: PathBuf,
    pub(super) backups: BackupFolders,
    pub(super) worker: BackupWorker,
    pub(super) tasks: Tasks,
    pub(super) db: Connection,
    /// The save that it held when it was opened, and the one that it holds now.
    pub(super) opened: Version,
    pub(super) version: Version,
    pub(super) writer: u64,
    /// Changes when another program writes the file, and when one of our own writes fails.
    pub(super) data_version: i64,
    /// The file's size and time when it was last known to be sound.
    pub(super) fingerprint: Fingerprint,
    /// Whether a write has failed since the file was last checked.
    pub(super) in_doubt: bool,
    pub(super) marks: Vec<Mark>,
    /// Why the file itself may hold traces of a purge.
    pub(super) unrewritten: Option<Fault>,
    pub(super) touched: TouchedLines,
    pub(super) notices: Vec<String>,
    pub(super) histories: Histories,
    pub(super) lock: Lock,
}

/// The latest journal lines and undo labels. They are read inside each write, so that building a
/// view afterwards cannot fail.
pub(super) struct Histories {
    pub gm: History,
    pub table: History,
}

impl Histories {
    pub fn read(db: &Connection) -> Result<Self, Fault> {
        Ok(Self {
            gm: History {
                journal: journal::tail(db, Audience::Gm)?,
                undo: history::peek(db, Direction::Undo)?,
                redo: history::peek(db, Direction::Redo)?,
                trouble: None,
            },
            table: History { journal: journal::tail(db, Audience::Table)?, ..History::default() },
        })
    }
}

impl CampaignFile {
    /// Where the file is, with links resolved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The campaign's random id, which stays the same wherever the file is moved.
    pub fn id(&self) -> &str {
        &self.backups.id
    }

    /// The latest journal lines for this audience, and for the GM what undo and redo would do.
    pub fn history(&self, audience: Audience) -> &History {
        match audience {
            Audience::Gm => &self.histories.gm,
            Audience::Table => &self.histories.table,
        }
    }

    /// Every line that the audience may read, or only those about one thing.
    pub fn journal(
        &self,
        audience: Audience,
        about: Option<&ItemRef>,
    ) -> Result<Vec<Line>, StoreError> {
        journal::read(&self.db, audience, about, None).at(&self.path)
    }

    /// The latest `count` lines that the audience may read, oldest first.
    pub fn last_lines(&self, audience: Audience, count: u32) -> Result<Vec<Line>, StoreError> {
        journal::read(&self.db, audience, None, Some(count)).at(&self.path)
    }

    /// The GM's journal with each line's number and fact: all of it, the lines about one thing, or the
    /// `last` few.
    pub fn saved_lines(
        &self,
        about: Option<&ItemRef>,
        last: Option<u32>,
    ) -> Result<Vec<SavedLine>, StoreError> {
        journal::read_saved(&self.db, Audience::Gm, about, last).at(&self.path)
    }

    /// The journal's line with this number, unless it has been removed.
    pub fn line(&self, number: i64) -> Result<Option<Line>, StoreError> {
        journal::find(&self.db, number).at(&self.path)
    }

    /// The number of the undo step that undo or redo would take. No number is ever reused.
    pub fn nearest_undo_step(&self, direction: Direction) -> Result<Option<i64>, StoreError> {
        Ok(history::nearest::<IgnoredAny>(&self.db, direction)
            .at(&self.path)?
            .map(|(step, _)| step))
    }

    /// A picture's bytes. The caller decides who may see it.
    pub fn picture(&self, id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        pictures::read(&self.db, id).at(&self.path)
    }

    /// Whether this request has been carried out before.
    pub fn remembers(&self, request: &str) -> Result<bool, StoreError> {
        let found = self.db.prepare_cached("SELECT 1 FROM requests WHERE request = ?");
        found.and_then(|mut found| found.exists([request])).at(&self.path)
    }

    /// The data folder that keeps its backups.
    pub fn data_dir(&self) -> &DataDir {
        &self.backups.data_dir
    }

    /// The file's size in bytes.
    pub fn size(&self) -> u64 {
        self.fingerprint.bytes
    }
}
