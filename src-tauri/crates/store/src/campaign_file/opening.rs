//! Opening a campaign file, which may be a copy, a backup or an older version of one that is known.

use std::path::Path;

use obverse_rules::Campaign;
use rusqlite::Connection;

use super::{
    CampaignFile, open_file::Histories, salvage::TouchedLines, saving::data_version,
    upgrade::upgrade,
};
use crate::{
    backups::{
        BackupFolder, BackupFolders, BackupWorker, Source,
        owner::{self, Owner},
    },
    data_dir::{
        DataDir,
        known_files::{self, Fingerprint, KnownFile},
    },
    disk::{At, Fault, Lock, StoreError, Tasks, names::canonical},
    tables::{
        documents,
        format::{self, MIGRATIONS},
        pictures, purges,
        version::{self, Version},
    },
};

impl CampaignFile {
    /// Refuses a foreign, damaged, newer or already open file, and leaves it untouched.
    pub fn open(path: &Path, data_dir: &DataDir) -> Result<(Self, Campaign), StoreError> {
        Self::open_with(path, data_dir, &Tasks::default())
    }

    /// The same as [`CampaignFile::open`], with its background work listed among these tasks.
    pub fn open_with(
        path: &Path,
        data_dir: &DataDir,
        tasks: &Tasks,
    ) -> Result<(Self, Campaign), StoreError> {
        let (mut file, campaign) = Self::load(path, data_dir, tasks).at(path)?;
        Owner::set(&file.backups, &file.path, file.version.saves);
        file.finish_purges(true);
        file.remember_file();
        Ok((file, campaign))
    }

    fn load(path: &Path, data_dir: &DataDir, tasks: &Tasks) -> Result<(Self, Campaign), Fault> {
        let path = canonical(&std::path::absolute(path)?);
        format::recognise(&path, MIGRATIONS)?;
        let lock = Lock::take(&path)?;
        let mut db = format::connect(&path)?;
        if known_files::get(data_dir, &path).map(|seen| seen.fingerprint)
            != Some(Fingerprint::of(&path)?)
        {
            format::check_whole(&db, &path)?;
        }
        // Nothing is written until the file is known to be readable.
        if format::version(&db)? < MIGRATIONS.len() {
            documents::read(&db)?;
        }
        let (writer, mut notices) =
            (version::random_number(), format::json_meta::<Vec<String>>(&db, format::NOTICES)?);
        let known = BackupFolders::of(data_dir, &format::id(&db)?);
        let is_backup =
            format::meta(&db, format::IS_BACKUP)?.is_some() || is_old_backup(&known, &path);
        let saves = Version::read(&db)?.saves;
        let is_copy = if is_backup {
            owner::is_elsewhere(&known, &path)
        } else {
            owner::is_copy(&known, &path, saves)
        };
        if is_copy {
            format::give_new_id(&db)?;
        } else if !is_backup && saves < Owner::load(&known).saves {
            notices.push(OLDER.into());
        }
        let backups = BackupFolders::of(data_dir, &format::id(&db)?);
        upgrade(&mut db, MIGRATIONS, data_dir)?;
        // If there is no room for this, it is tried again at the next opening.
        let _ = format::shrink_from_now_on(&db);

        let beside = is_backup.then(|| BackupFolder::around(&path));
        let marks = if is_copy && !is_backup { Vec::new() } else { known.marks(beside.as_ref()) };
        let settling = db.transaction()?;
        let was_behind = !purges::lacking(&settling, &marks)?.is_empty();
        if purges::catch_up(&settling, &marks)? || is_backup || saves == 0 {
            Version::read(&settling)?.next(writer).write(&settling)?;
        }
        if is_backup {
            fill_backup(&settling, &known, beside.as_ref())?;
        }
        settling.commit()?;
        format::trim(&db, &path)?;
        notices.extend(was_behind.then(|| PURGED.into()));

        let (campaign, version) = (documents::read(&db)?, Version::read(&db)?);
        let source = Source { path: path.clone(), backups: backups.clone(), writer };
        let file = Self {
            histories: Histories::read(&db)?,
            touched: TouchedLines::watch(&mut db)?,
            marks: purges::marks(&db)?,
            data_version: data_version(&db)?,
            fingerprint: Fingerprint::of(&path)?,
            worker: BackupWorker::start(source, tasks.clone())?,
            tasks: tasks.clone(),
            opened: version,
            in_doubt: false,
            unrewritten: None,
            version,
            writer,
            notices,
            backups,
            path,
            db,
            lock,
        };
        Ok((file, campaign))
    }

    pub(super) fn remember_file(&self) {
        let (id, fingerprint) = (self.id().into(), self.fingerprint);
        known_files::remember(&self.backups.data_dir, &self.path, KnownFile { id, fingerprint });
    }

    /// Records how far the file has got, so that an older copy is never taken for it.
    pub(super) fn note_saves(&self) {
        Owner::update(&self.backups, |owner| {
            if owner.is_at(&self.path) {
                owner.saves = self.version.saves;
            }
        });
    }
}

const OLDER: &str = "This file is older than the one that was last open here, so something has replaced it. \
                     The later play is among the backups on the Files page.";
const PURGED: &str =
    "This file still held SECRETs that had been destroyed. They have now been removed.";

/// Format 1 did not mark its backups.
fn is_old_backup(backups: &BackupFolders, path: &Path) -> bool {
    path.starts_with(canonical(&backups.local().0))
}

/// Makes a whole campaign of a backup that has been copied out of its folder.
fn fill_backup(
    db: &Connection,
    backups: &BackupFolders,
    beside: Option<&BackupFolder>,
) -> Result<(), Fault> {
    format::add_indexes(db)?;
    for id in pictures::named(db)?.difference(&pictures::ids(db)?) {
        if let Some(bytes) = backups.picture(id, None, beside) {
            pictures::keep(db, id, &bytes)?;
        }
    }
    format::clear_meta(db, format::IS_BACKUP)
}

impl Drop for CampaignFile {
    fn drop(&mut self) {
        self.note_saves();
        self.remember_file();
    }
}
