use std::path::{Path, PathBuf};

use obverse_rules::{Audience, Campaign, Change, Code, History, Line, Record, Refusal, Thing};
use rusqlite::{Connection, TransactionBehavior};

use crate::{
    Backup, Direction, Home, StoreError,
    backups::{self, Keeper},
    copies, documents,
    error::{At, Fault},
    format::{self, MIGRATIONS},
    history, journal,
    lock::Lock,
    pictures, purge,
    sightings::{self, Mark, Sighting},
};

const REQUESTS_KEPT: i64 = 10_000;

/// When a write is made, and which request asked for it.
#[derive(Clone, Copy, Debug)]
pub struct Stamp<'a> {
    /// Seconds since 1970.
    pub at: i64,
    pub request: Option<&'a str>,
    /// Whether this carries on the typing that made the latest step.
    pub continues: bool,
}

/// An open campaign file, and the right to write it.
pub struct CampaignFile {
    path: PathBuf,
    id: String,
    keeper: Keeper,
    db: Connection,
    /// Changes only when some other program writes the file.
    data_version: i64,
    /// As our last write left it.
    mark: Mark,
    home: Home,
    past: Past,
    _lock: Lock,
}

/// Read inside each write, so that building a view afterwards cannot fail.
struct Past {
    gm: History,
    table: History,
}

impl Past {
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

    /// Writes a campaign of its own, with no undo history, over any file that is not in use.
    pub fn save_copy(&self, path: &Path) -> Result<(), StoreError> {
        copies::copy(&self.db, path, true, |_| Vec::new())
    }

    /// Refuses a foreign, damaged, newer or already open file, and leaves it untouched.
    pub fn open(path: &Path, home: &Home) -> Result<(Self, Campaign), StoreError> {
        let open = || {
            let path = dunce::canonicalize(path)?;
            format::recognise(&path, MIGRATIONS)?;
            let lock = Lock::take(&path)?;
            let mut db = format::connect(&path)?;
            if sightings::of(home, &path).map(|seen| seen.mark) != Some(Mark::of(&path)?) {
                format::check_whole(&db, &path)?;
            }
            format::upgrade(&mut db, MIGRATIONS, home)?;
            let campaign = documents::read(&db)?;
            let (data_version, past) = (data_version(&db)?, Past::read(&db)?);
            let id = format::id(&db)?;
            Ok::<_, Fault>((
                Self {
                    keeper: Keeper::new(path.clone(), home.backups(&id)),
                    id,
                    mark: Mark::of(&path)?,
                    home: home.clone(),
                    path,
                    db,
                    data_version,
                    past,
                    _lock: lock,
                },
                campaign,
            ))
        };
        let (mut file, campaign) = open().at(path)?;
        file.finish_purge();
        file.note_sighting();
        Ok((file, campaign))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Random, and the same wherever the file is moved.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn history(&self, audience: Audience) -> &History {
        match audience {
            Audience::Gm => &self.past.gm,
            Audience::Table => &self.past.table,
        }
    }

    /// Every line that the audience may read, or only those about one thing.
    pub fn journal(
        &self,
        audience: Audience,
        about: Option<&Thing>,
    ) -> Result<Vec<Line>, StoreError> {
        journal::read(&self.db, audience, about, None).at(&self.path)
    }

    pub fn last_lines(&self, audience: Audience, count: u32) -> Result<Vec<Line>, StoreError> {
        journal::read(&self.db, audience, None, Some(count)).at(&self.path)
    }

    pub fn picture(&self, id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        pictures::read(&self.db, id).at(&self.path)
    }

    /// Starts a backup if one is due. Call it on opening; every save calls it too.
    pub fn back_up(&mut self, now: i64) {
        self.keeper.tend(now);
        if let Some(fault) = &self.keeper.fault {
            let folder = self.keeper.folder.display();
            let trouble = format!("The campaign is saved, but not backed up: “{folder}” {fault}");
            self.past.gm.trouble.get_or_insert(trouble);
        }
    }

    /// The newest first.
    pub fn backups(&mut self) -> Vec<Backup> {
        self.keeper.wait();
        backups::list(&self.keeper.folder)
    }

    /// The file of a listed backup, unless it may hold secrets that have been destroyed.
    pub fn backup(&mut self, name: &str) -> Result<PathBuf, Refusal> {
        self.finish_purge();
        if let Some(trouble) = &self.past.gm.trouble {
            return Code::File.refuse(trouble);
        }
        if self.backups().iter().all(|backup| backup.name != name) {
            return Code::NotFound
                .refuse("That backup has made way for newer ones. Choose another.");
        }
        Ok(self.keeper.folder.join(name))
    }

    /// Call it before each write. SQLite notices most meddling, but not a file overwritten by one
    /// that has been saved as many times, as happens when two laptops share a sync folder.
    pub fn check_unchanged(&mut self, campaign: &Campaign) -> Result<(), StoreError> {
        let mut check = || {
            if std::fs::metadata(&self.path)?.permissions().readonly() {
                return Err(Fault::ReadOnly);
            }
            let mark = Mark::of(&self.path)?;
            if mark != self.mark && !self.holds(campaign) {
                return Err(Fault::Replaced);
            }
            self.mark = mark;
            Ok(())
        };
        check().at(&self.path)
    }

    /// Whether what is under our connection is still this campaign, whatever its path now leads to.
    fn holds(&self, campaign: &Campaign) -> bool {
        self.db.execute_batch("PRAGMA shrink_memory").is_ok()
            && documents::read(&self.db).is_ok_and(|read| read.documents() == campaign.documents())
    }

    /// Writes the campaign somewhere else, as itself: with its backups and its phones' seats.
    pub fn rescue(&self, campaign: &Campaign, path: &Path) -> Result<(), StoreError> {
        if self.holds(campaign) && copies::transplant(&self.db, path).is_ok() {
            return Ok(());
        }
        copies::rebuild(&self.db, &self.id, campaign, &self.past.gm.journal, path)
    }

    fn note_sighting(&self) {
        let (id, mark) = (self.id.clone(), self.mark);
        sightings::note(&self.home, &self.path, Sighting { id, mark });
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
        record: &Record,
        stamp: Stamp,
    ) -> Result<(), StoreError> {
        self.write(stamp, |db| {
            documents::write(db, changes)?;
            if !record.pictures.is_empty() {
                pictures::drop_unused(db)?;
                pictures::keep(db, &record.pictures)?;
            }
            if let Some(purge) = &record.destroys {
                record
                    .lines
                    .iter()
                    .try_for_each(|line| journal::append(db, line, None, stamp.at))?;
                return purge::begin(db, purge.clone());
            }
            let undoable = changes.iter().filter(|change| change.kind.is_undoable());
            let step: Vec<Change> = undoable.cloned().collect();
            if record.is_silent()
                && (step.is_empty() || (stamp.continues && history::extend(db, &step)?))
            {
                return Ok(());
            }
            history::push(db, &step, record, stamp.at)
        })
    }

    /// Undoes or redoes one step, and returns the changes that it made.
    pub fn travel(
        &mut self,
        direction: Direction,
        stamp: Stamp,
    ) -> Result<Vec<Change>, StoreError> {
        self.write(stamp, |db| {
            let changes = history::travel(db, direction, stamp.at)?;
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
            let past = Past::read(&db)?;
            db.commit()?;
            self.past = past;
            Ok(result)
        };
        let result = write().at(&self.path)?;
        self.finish_purge();
        self.mark = Mark::of(&self.path).unwrap_or(self.mark);
        self.back_up(stamp.at);
        Ok(result)
    }

    /// The secrets are out of play by now, so a failure is a warning, and is tried again.
    fn finish_purge(&mut self) {
        self.past.gm.trouble = purge::finish(&self.db, &mut self.keeper).err().map(|fault| {
            format!(
                "Traces of the destroyed SECRETs may remain, because this campaign or a backup {fault} \
                 Obverse tries again at every save."
            )
        });
    }
}

impl Drop for CampaignFile {
    fn drop(&mut self) {
        self.note_sighting();
    }
}

fn data_version(db: &Connection) -> Result<i64, Fault> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?)
}
