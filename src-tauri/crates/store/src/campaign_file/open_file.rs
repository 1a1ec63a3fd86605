use std::path::{Path, PathBuf};

use obverse_rules::{
    Audience, Campaign, Change, Code, Effects, History, ItemRef, Line, Refusal, Revision,
};
use rusqlite::{Connection, TransactionBehavior};

use super::{
    Backup,
    backups::{self, BackupScheduler},
    copies, purge,
    upgrade::upgrade,
};
use crate::{
    data_dir::{
        DataDir,
        known_files::{self, Fingerprint, KnownFile},
    },
    disk::{At, Fault, Lock, StoreError, names::canonical},
    tables::{
        documents,
        format::{self, MIGRATIONS},
        history::{self, Direction},
        journal, pictures,
        revisions::SavedRevision,
    },
};

const REQUESTS_KEPT: i64 = 10_000;

/// When a write is made, and which request asked for it.
#[derive(Clone, Copy, Debug)]
pub struct Stamp<'a> {
    /// Seconds since 1970.
    pub at: i64,
    pub request: Option<&'a str>,
    /// Whether this continues the typing that made the latest step, and so should join that step.
    pub continues: bool,
}

/// An open campaign file, and the right to write it.
pub struct CampaignFile {
    path: PathBuf,
    id: String,
    scheduler: BackupScheduler,
    db: Connection,
    /// Changes only when some other program writes the file.
    data_version: i64,
    /// The file's size and time after our last write.
    fingerprint: Fingerprint,
    data_dir: DataDir,
    histories: Histories,
    _lock: Lock,
}

/// The latest journal lines and undo labels. They are read inside each write, so that building a
/// view afterwards cannot fail.
struct Histories {
    gm: History,
    table: History,
}

impl Histories {
    fn read(db: &Connection) -> Result<Self, Fault> {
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
    /// Writes a new file. It appears whole or not at all, and never replaces another.
    pub fn create(path: &Path, campaign: &Campaign) -> Result<(), StoreError> {
        copies::create(path, campaign, &[])
    }

    /// Saves a copy as a separate campaign, with no undo history. It replaces any file that is not
    /// in use.
    pub fn save_copy(&self, path: &Path) -> Result<(), StoreError> {
        copies::copy(&self.db, path, true, |_| Vec::new())
    }

    /// Refuses a foreign, damaged, newer or already open file, and leaves it untouched.
    pub fn open(path: &Path, data_dir: &DataDir) -> Result<(Self, Campaign), StoreError> {
        let open = || {
            let path = canonical(&std::path::absolute(path)?);
            format::recognise(&path, MIGRATIONS)?;
            let lock = Lock::take(&path)?;
            let mut db = format::connect(&path)?;
            if known_files::get(data_dir, &path).map(|seen| seen.fingerprint)
                != Some(Fingerprint::of(&path)?)
            {
                format::check_whole(&db, &path)?;
            }
            upgrade(&mut db, MIGRATIONS, data_dir)?;
            let campaign = documents::read(&db)?;
            let (data_version, histories) = (data_version(&db)?, Histories::read(&db)?);
            let id = format::id(&db)?;
            Ok::<_, Fault>((
                Self {
                    scheduler: BackupScheduler::new(path.clone(), data_dir.backups(&id)),
                    id,
                    fingerprint: Fingerprint::of(&path)?,
                    data_dir: data_dir.clone(),
                    path,
                    db,
                    data_version,
                    histories,
                    _lock: lock,
                },
                campaign,
            ))
        };
        let (mut file, campaign) = open().at(path)?;
        file.finish_purge();
        file.remember_file();
        Ok((file, campaign))
    }

    /// Where the file is, with links resolved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The campaign's random id, which stays the same wherever the file is moved.
    pub fn id(&self) -> &str {
        &self.id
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

    /// The GM's journal with each line's number: all of it, the lines about one thing, or the `last`
    /// few. A gap in the numbers would betray a private line, so only the GM may be given them.
    pub fn numbered_lines(
        &self,
        about: Option<&ItemRef>,
        last: Option<u32>,
    ) -> Result<Vec<(i64, Line)>, StoreError> {
        journal::read_numbered(&self.db, Audience::Gm, about, last).at(&self.path)
    }

    /// The journal's line with this number, unless it has been removed.
    pub fn line(&self, number: i64) -> Result<Option<Line>, StoreError> {
        journal::find(&self.db, number).at(&self.path)
    }

    /// The number of the undo step that undo or redo would take. No number is ever reused.
    pub fn nearest_undo_step(&self, direction: Direction) -> Result<Option<i64>, StoreError> {
        Ok(history::nearest(&self.db, direction).at(&self.path)?.map(|(step, _)| step))
    }

    /// A picture's bytes. The caller decides who may see it.
    pub fn picture(&self, id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        pictures::read(&self.db, id).at(&self.path)
    }

    /// Starts a backup if one is due. Call it on opening; every save calls it too.
    pub fn back_up(&mut self, now: i64) {
        self.scheduler.start_if_due(now);
        if let Some(fault) = &self.scheduler.fault {
            let folder = self.scheduler.folder.display();
            let trouble = format!("The campaign is saved, but not backed up: “{folder}” {fault}");
            self.histories.gm.trouble.get_or_insert(trouble);
        }
    }

    /// Lists the backups, the newest first. It waits for one that is under way.
    pub fn backups(&mut self) -> Vec<Backup> {
        self.scheduler.wait();
        backups::list(&self.scheduler.folder)
    }

    /// The file of a listed backup, unless it may hold secrets that have been destroyed.
    pub fn backup(&mut self, name: &str) -> Result<PathBuf, Refusal> {
        self.finish_purge();
        if let Some(trouble) = &self.histories.gm.trouble {
            return Code::File.refuse(trouble);
        }
        if self.backups().iter().all(|backup| backup.name != name) {
            return Code::NotFound
                .refuse("That backup has made way for newer ones. Choose another.");
        }
        Ok(self.scheduler.folder.join(name))
    }

    /// Refuses a file that another program has changed. Call it before each write. SQLite notices
    /// most changes itself, but not when the file is replaced by one that has been saved equally
    /// often, as happens when two laptops share a sync folder.
    pub fn check_unchanged(&mut self, campaign: &Campaign) -> Result<(), StoreError> {
        let mut check = || {
            if std::fs::metadata(&self.path)?.permissions().readonly() {
                return Err(Fault::ReadOnly);
            }
            let fingerprint = Fingerprint::of(&self.path)?;
            if fingerprint != self.fingerprint && !self.holds(campaign) {
                return Err(Fault::Replaced);
            }
            self.fingerprint = fingerprint;
            Ok(())
        };
        check().at(&self.path)
    }

    /// Whether the file that we have open still holds this campaign, even if its path now leads to
    /// another.
    fn holds(&self, campaign: &Campaign) -> bool {
        self.db.execute_batch("PRAGMA shrink_memory").is_ok()
            && documents::read(&self.db).is_ok_and(|read| read.documents() == campaign.documents())
    }

    /// Writes the campaign to another path under the same id, so that it keeps its backups and its
    /// phones' seats.
    pub fn rescue(&self, campaign: &Campaign, path: &Path) -> Result<(), StoreError> {
        if self.holds(campaign) && copies::copy_exactly(&self.db, path).is_ok() {
            return Ok(());
        }
        copies::rebuild(&self.db, &self.id, campaign, &self.histories.gm.journal, path)
    }

    fn remember_file(&self) {
        let (id, fingerprint) = (self.id.clone(), self.fingerprint);
        known_files::remember(&self.data_dir, &self.path, KnownFile { id, fingerprint });
    }

    /// Whether this request has been carried out before.
    pub fn remembers(&self, request: &str) -> Result<bool, StoreError> {
        let found = self.db.prepare_cached("SELECT 1 FROM requests WHERE request = ?");
        found.and_then(|mut found| found.exists([request])).at(&self.path)
    }

    /// Saves an action as one step. With no changes, only the request is remembered.
    pub fn commit(
        &mut self,
        changes: &[Change],
        effects: &Effects,
        stamp: Stamp,
    ) -> Result<(), StoreError> {
        self.commit_with_revisions(changes, effects, &[], stamp)
    }

    /// The same as [`CampaignFile::commit`], for an action that also changes earlier journal lines.
    pub fn commit_with_revisions(
        &mut self,
        changes: &[Change],
        effects: &Effects,
        revisions: &[Revision],
        stamp: Stamp,
    ) -> Result<(), StoreError> {
        self.write(stamp, |db| {
            documents::write(db, changes)?;
            if !effects.pictures.is_empty() {
                pictures::drop_unused(db)?;
                pictures::keep(db, &effects.pictures)?;
            }
            if let Some(purge) = &effects.destroys {
                effects
                    .lines
                    .iter()
                    .try_for_each(|line| journal::append(db, line, None, stamp.at))?;
                return purge::begin(db, purge.clone());
            }
            let undoable = changes.iter().filter(|change| change.kind.is_undoable());
            let step: Vec<Change> = undoable.cloned().collect();
            let revisions = revisions.iter().map(|revision| SavedRevision::of(db, revision));
            let revisions = revisions.collect::<Result<Vec<_>, _>>()?;
            let is_empty = step.is_empty() && revisions.is_empty();
            if effects.is_silent()
                && (is_empty || (stamp.continues && history::extend(db, &step, &revisions)?))
            {
                return Ok(());
            }
            history::push(db, &step, effects, &revisions, stamp.at)
        })
    }

    /// Undoes or redoes one step, and returns the changes that it made.
    pub fn undo_or_redo(
        &mut self,
        direction: Direction,
        stamp: Stamp,
    ) -> Result<Vec<Change>, StoreError> {
        self.write(stamp, |db| {
            let changes = history::undo_or_redo(db, direction, stamp.at)?;
            documents::write(db, &changes)?;
            Ok(changes)
        })
    }

    fn write<T>(
        &mut self,
        stamp: Stamp,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let write = || {
            let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if data_version(&db)? != self.data_version {
                return Err(Fault::Replaced);
            }
            let result = work(&db)?;
            if let Some(request) = stamp.request {
                db.prepare_cached("INSERT INTO requests (request) VALUES (?)")?
                    .execute([request])?;
                db.prepare_cached("DELETE FROM requests WHERE number <= ?")?
                    .execute([db.last_insert_rowid() - REQUESTS_KEPT])?;
            }
            let histories = Histories::read(&db)?;
            db.commit()?;
            self.histories = histories;
            Ok(result)
        };
        let result = write().at(&self.path)?;
        self.finish_purge();
        self.fingerprint = Fingerprint::of(&self.path).unwrap_or(self.fingerprint);
        self.back_up(stamp.at);
        Ok(result)
    }

    /// Finishes a pending purge. The secrets are already out of play, so a failure only warns the
    /// GM, and is tried again at the next save.
    fn finish_purge(&mut self) {
        self.histories.gm.trouble = purge::finish(&self.db, &mut self.scheduler).err().map(|fault| {
            format!(
                "Traces of the destroyed SECRETs may remain, because this campaign or a backup {fault} \
                 Obverse tries again at every save."
            )
        });
    }
}

impl Drop for CampaignFile {
    fn drop(&mut self) {
        self.remember_file();
    }
}

fn data_version(db: &Connection) -> Result<i64, Fault> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?)
}
