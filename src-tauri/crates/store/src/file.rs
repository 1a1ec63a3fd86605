use std::path::{Path, PathBuf};

use obverse_rules::{Audience, Campaign, Change, History, Ranked, Record};
use rusqlite::{Connection, TransactionBehavior, params};

use crate::{
    Direction, Home, StoreError,
    error::{At, Fault},
    format::{self, MIGRATIONS},
    history, journal,
    lock::Lock,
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
    db: Connection,
    /// Changes only when some other program writes the file.
    data_version: i64,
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
            },
            table: History {
                journal: journal::tail(db, Audience::Table)?,
                ..History::default()
            },
        })
    }
}

impl CampaignFile {
    /// Writes a new file. It appears whole or not at all, and never replaces another.
    pub fn create(path: &Path, campaign: &Campaign) -> Result<(), StoreError> {
        Self::publish(path, |draft| {
            let mut db = format::connect(draft)?;
            format::initialise(&mut db)?;
            write_documents(&db, &Campaign::default().changes(campaign))
        })
    }

    /// Writes a copy with `changes` made, as a campaign of its own with no undo history.
    pub(crate) fn duplicate(&self, path: &Path, changes: &[Change]) -> Result<(), StoreError> {
        Self::publish(path, |draft| {
            format::copy_into(&self.db, draft)?;
            let db = format::connect(draft)?;
            format::give_new_id(&db)?;
            history::clear(&db)?;
            write_documents(&db, changes)
        })
    }

    fn publish(
        path: &Path,
        fill: impl FnOnce(&Path) -> Result<(), Fault>,
    ) -> Result<(), StoreError> {
        let path = std::path::absolute(path).at(path)?;
        let folder = path.parent().unwrap_or(&path);
        let draft = format::draft_in(folder).at(folder)?.into_temp_path();
        fill(&draft).at(&path)?;
        draft
            .persist_noclobber(&path)
            .map_err(|failed| failed.error)
            .at(&path)
    }

    /// Refuses a foreign, damaged, newer or already open file, and leaves it untouched.
    pub fn open(path: &Path, home: &Home) -> Result<(Self, Campaign), StoreError> {
        let open = || {
            let path = dunce::canonicalize(path)?;
            format::recognise(&path, MIGRATIONS)?;
            let lock = Lock::take(&path)?;
            let mut db = format::connect(&path)?;
            format::check_whole(&db, &path)?;
            format::upgrade(&mut db, MIGRATIONS, home)?;
            let campaign = read_documents(&db)?;
            let (data_version, past) = (data_version(&db)?, Past::read(&db)?);
            Ok::<_, Fault>((
                Self {
                    path,
                    db,
                    data_version,
                    past,
                    _lock: lock,
                },
                campaign,
            ))
        };
        open().at(path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn history(&self, audience: Audience) -> &History {
        match audience {
            Audience::Gm => &self.past.gm,
            Audience::Table => &self.past.table,
        }
    }

    /// Whether this request has been carried out before.
    pub fn remembers(&self, request: &str) -> Result<bool, StoreError> {
        let found = self
            .db
            .prepare_cached("SELECT 1 FROM requests WHERE request = ?");
        found
            .and_then(|mut found| found.exists([request]))
            .at(&self.path)
    }

    /// Saves an action as one step. With no changes, only the request is remembered.
    pub fn commit(
        &mut self,
        changes: &[Change],
        record: &Record,
        stamp: Stamp,
    ) -> Result<(), StoreError> {
        self.write(stamp, |db| {
            if changes.is_empty() {
                return Ok(());
            }
            write_documents(db, changes)?;
            if stamp.continues && record.is_silent() && history::extend(db, changes)? {
                return Ok(());
            }
            history::push(db, changes, record, stamp.at)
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
            write_documents(db, &changes)?;
            Ok(changes)
        })
    }

    fn write<T>(
        &mut self,
        stamp: Stamp,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let write = || {
            let db = self
                .db
                .transaction_with_behavior(TransactionBehavior::Immediate)?;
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
        write().at(&self.path)
    }
}

fn data_version(db: &Connection) -> Result<i64, Fault> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

fn read_documents(db: &Connection) -> Result<Campaign, Fault> {
    let mut campaign = Campaign::default();
    let mut select = db.prepare("SELECT rank, body FROM documents ORDER BY rank")?;
    for row in select.query_map([], |row| row.try_into())? {
        let (rank, body): (i64, String) = row?;
        campaign.file(Ranked {
            rank,
            item: serde_json::from_str(&body)?,
        });
    }
    if campaign.title().is_empty() {
        return Err(Fault::Damaged("it has no title".into()));
    }
    Ok(campaign)
}

fn write_documents(db: &Connection, changes: &[Change]) -> Result<(), Fault> {
    for Change {
        kind, id, after, ..
    } in changes
    {
        let (kind, id) = (kind.as_str(), id.as_str());
        match after {
            Some(Ranked { rank, item }) => db
                .prepare_cached(
                    "INSERT INTO documents VALUES (?1, ?2, ?3, ?4)
                     ON CONFLICT DO UPDATE SET rank = ?3, body = ?4",
                )?
                .execute(params![kind, id, rank, serde_json::to_string(item)?])?,
            None => db
                .prepare_cached("DELETE FROM documents WHERE kind = ? AND id = ?")?
                .execute([kind, id])?,
        };
    }
    Ok(())
}
