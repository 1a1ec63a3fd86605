//! Writing to an open campaign, and going on after a write has failed.

use std::{fs, io};

use obverse_rules::{Campaign, Change, Effects, JournalWork, Picture};
use rusqlite::{Connection, TransactionBehavior};

use super::{CampaignFile, open_file::Histories, salvage::TouchedLines};
use crate::{
    data_dir::known_files::Fingerprint,
    disk::{At, Fault, Lock, StoreError},
    tables::{
        documents,
        format::{self, MIGRATIONS},
        history::{self, Direction, Step},
        journal, pictures,
        purges::{self, Mark},
        revisions::SavedRevision,
        version::Version,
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

/// What is saved with an action, besides its changes and effects.
#[derive(Default)]
#[non_exhaustive]
pub struct StepExtras<'a> {
    pub journal: JournalWork,
    /// A player's steps do not push the GM's out of the undo history.
    pub by_player: bool,
    /// More pictures to store, read one at a time.
    pub pictures: Option<Box<dyn Iterator<Item = io::Result<Picture>> + 'a>>,
}

impl CampaignFile {
    /// Refuses a file that another program has changed. Call it before each write. After a failure it
    /// connects afresh, so that saving goes on once the cause is mended.
    pub fn check_unchanged(&mut self, campaign: &Campaign) -> Result<(), StoreError> {
        let mut check = || {
            if fs::metadata(&self.path)?.permissions().readonly() {
                return Err(Fault::ReadOnly);
            }
            if self.is_as_left() && data_version(&self.db).is_ok_and(|now| now == self.data_version)
            {
                return Ok(());
            }
            self.reconnect(campaign)
        };
        let checked = check();
        self.in_doubt = checked.is_err();
        checked.at(&self.path)
    }

    pub(super) fn is_as_left(&self) -> bool {
        !self.in_doubt && Fingerprint::of(&self.path).is_ok_and(|now| now == self.fingerprint)
    }

    /// Takes up the file that the path now leads to, if it is this very save. The old connection is
    /// kept otherwise, since it may be all that is left of the campaign.
    pub(super) fn reconnect(&mut self, campaign: &Campaign) -> Result<(), Fault> {
        let connect = || {
            format::recognise(&self.path, MIGRATIONS)?;
            let db = format::connect(&self.path)?;
            if !self.is_in(&db, campaign)? {
                return Err(Fault::Replaced);
            }
            if Fingerprint::of(&self.path)? != self.fingerprint {
                format::check_whole(&db, &self.path)?;
            }
            Ok(db)
        };
        let mut db = connect().map_err(|fault| match fault {
            Fault::Foreign | Fault::Json | Fault::Folder | Fault::Damaged(_) | Fault::Newer => {
                Fault::Replaced
            }
            fault => fault,
        })?;
        if !self.lock.is_held() {
            self.lock = Lock::take(&self.path)?;
        }
        self.touched.follow(&mut db)?;
        (self.data_version, self.fingerprint) = (data_version(&db)?, Fingerprint::of(&self.path)?);
        self.db = db;
        Ok(())
    }

    /// Whether this connection reads the campaign as it was last saved.
    pub(super) fn is_in(&self, db: &Connection, campaign: &Campaign) -> Result<bool, Fault> {
        Ok(Version::read(db)? == self.version
            && format::id(db)? == self.id()
            && documents::read(db)?.documents() == campaign.documents())
    }

    /// Saves an action as one step. With no changes, only the request is remembered.
    pub fn commit(
        &mut self,
        changes: &[Change],
        effects: &Effects,
        stamp: Stamp,
    ) -> Result<(), StoreError> {
        self.commit_with(changes, effects, StepExtras::default(), stamp)
    }

    /// The same as [`CampaignFile::commit`], with all else that an action can bring.
    pub fn commit_with(
        &mut self,
        changes: &[Change],
        effects: &Effects,
        extras: StepExtras,
        stamp: Stamp,
    ) -> Result<(), StoreError> {
        let StepExtras { journal: JournalWork { revisions, facts, .. }, by_player, pictures: more } =
            extras;
        let mark = effects.destroys.clone().map(|purge| Mark::new(&self.db, purge));
        let mark = mark.transpose().at(&self.path)?;
        // The mark goes first, so that it outlives the file whatever happens next. If it cannot be
        // written now, the backup thread keeps trying, and says so.
        let _ = mark.as_ref().map(|mark| self.backups.local().keep_mark(mark));
        let saved = self.write(stamp, |db| {
            for Picture { id, bytes } in &effects.pictures {
                pictures::keep(db, id, bytes)?;
            }
            for picture in more.into_iter().flatten() {
                let Picture { id, bytes } = picture?;
                pictures::keep(db, &id, &bytes)?;
            }
            if let Some(mark) = &mark {
                documents::write(db, changes)?;
                journal::append(db, &effects.lines, &facts, None, stamp.at)?;
                return purges::record(db, mark);
            }
            let undoable = changes.iter().filter(|change| change.kind.is_undoable());
            let step: Vec<Change> = undoable.cloned().collect();
            let revisions = revisions.iter().map(|revision| SavedRevision::of(db, revision));
            let revisions = revisions.collect::<Result<Vec<_>, _>>()?;
            let is_empty = step.is_empty() && revisions.is_empty();
            let needs_no_step = effects.is_silent()
                && (is_empty || (stamp.continues && history::extend(db, &step, &revisions)?));
            documents::write(db, changes)?;
            if needs_no_step {
                return Ok(());
            }
            let step =
                Step { changes: &step, effects, facts: &facts, revisions: &revisions, by_player };
            history::push(db, &step, stamp.at)
        });
        match (mark, &saved) {
            (Some(mark), Ok(())) => {
                self.marks.push(mark);
                self.notices.clear();
                self.note_saves();
                self.after_save(stamp.at, true);
            }
            (Some(mark), Err(_)) => self.backups.local().withdraw_mark(&mark),
            (None, Ok(())) => self.after_save(stamp.at, false),
            (None, Err(_)) => {}
        }
        saved
    }

    /// Undoes or redoes one step, and returns the changes that it made.
    pub fn undo_or_redo(
        &mut self,
        direction: Direction,
        stamp: Stamp,
    ) -> Result<Vec<Change>, StoreError> {
        let changes = self.write(stamp, |db| {
            let changes = history::undo_or_redo(db, direction, stamp.at)?;
            documents::write(db, &changes)?;
            Ok(changes)
        })?;
        self.after_save(stamp.at, false);
        Ok(changes)
    }

    /// Forgets the undo history, and with it the deleted pictures and text that only it was keeping.
    pub fn forget_history(&mut self, stamp: Stamp) -> Result<(), StoreError> {
        self.write(stamp, |db| history::clear(db).and_then(|()| pictures::drop_unused(db)))?;
        self.after_save(stamp.at, false);
        Ok(())
    }

    fn after_save(&mut self, now: i64, has_purged: bool) {
        self.finish_purges(has_purged);
        self.back_up(now);
    }

    fn write<T>(
        &mut self,
        stamp: Stamp,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let next = self.version.next(self.writer);
        let saved = self.transact(|db, touched| {
            let changes = db.total_changes();
            let result = work(db)?;
            if let Some(request) = stamp.request {
                db.prepare_cached("INSERT INTO requests (request) VALUES (?)")?
                    .execute([request])?;
                db.prepare_cached("DELETE FROM requests WHERE number <= ?")?
                    .execute([db.last_insert_rowid() - REQUESTS_KEPT])?;
            }
            let version = (db.total_changes() != changes)
                .then(|| next.write(db).map(|()| next))
                .transpose()?;
            Ok((result, version, Histories::read(db)?, touched.read(db)?))
        });
        let (result, version, histories, lines) = saved.at(&self.path)?;
        (self.version, self.histories) = (version.unwrap_or(self.version), histories);
        self.touched.keep(lines);
        Ok(result)
    }

    /// Makes one transaction, and keeps track of what it does to the file's size and time.
    pub(super) fn transact<T>(
        &mut self,
        work: impl FnOnce(&Connection, &TouchedLines) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let transact = || {
            let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if Version::read(&db)? != self.version {
                return Err(Fault::Replaced);
            }
            let result = work(&db, &self.touched)?;
            db.commit()?;
            Ok(result)
        };
        let result = transact();
        self.touched.discard_pending();
        self.in_doubt = result.is_err();
        // SQLite's rollback after a full disk changes the file's time, and leaves it sound.
        if matches!(result, Ok(_) | Err(Fault::Full)) {
            self.fingerprint = Fingerprint::of(&self.path).unwrap_or(self.fingerprint);
        }
        result
    }
}

pub(super) fn data_version(db: &Connection) -> Result<i64, Fault> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?)
}
