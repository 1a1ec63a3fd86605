//! A campaign's documents and journal at one moment, in memory, with no undo history or pictures.
//! Every backup, copy, export and rescue is made from one, so none can hold anything deleted.

use std::path::Path;

use obverse_rules::{Campaign, Fact, Line};
use rusqlite::{Connection, Params, Statement, params_from_iter, types::Value};

use super::{
    documents,
    format::{self, MIGRATIONS},
    journal,
    purges::{self, Mark},
};
use crate::disk::Fault;

/// How many lines are read at once. A save must wait for a read, so each is short.
const BATCH: usize = 2_000;
/// How often to start again after an earlier line has changed, before reading all of them at once.
const RESTARTS: usize = 3;

/// A row's values, in the order of its table's columns.
pub(crate) type Row = Vec<Value>;

pub(crate) struct Snapshot {
    pub db: Connection,
}

impl Snapshot {
    /// A new campaign.
    pub fn new(campaign: &Campaign, lines: &[Line], facts: &[Option<Fact>]) -> Result<Self, Fault> {
        let snapshot = Self { db: format::in_memory(format::FORMAT)? };
        format::give_new_id(&snapshot.db)?;
        snapshot.set_campaign(campaign)?;
        journal::append(&snapshot.db, lines, facts, None, 0)?;
        Ok(snapshot)
    }

    /// Reads a file of any format, even while it is being played.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        std::fs::metadata(path)?;
        Self::of(&format::open_to_read(path)?)
    }

    pub fn of(source: &Connection) -> Result<Self, Fault> {
        let version = format::version(source)?;
        let mut db = format::in_memory(version)?;
        let [meta, documents, lines] = read_rows(source, version > 1)?;
        let filling = db.transaction()?;
        for (table, rows) in [("documents", documents), ("journal", lines), ("meta", meta)] {
            rows.into_iter().try_for_each(|row| put(&filling, table, row))?;
        }
        filling.commit()?;
        format::migrate(&mut db, MIGRATIONS)?;
        let snapshot = Self { db };
        snapshot.forget_history()?;
        Ok(snapshot)
    }

    /// Drops all that refers to undo steps, or to the file that it came from.
    pub fn forget_history(&self) -> Result<(), Fault> {
        self.db.execute_batch(
            "DELETE FROM journal WHERE struck_by IS NOT NULL;
             UPDATE journal SET step = NULL, veiled_by = NULL WHERE step IS NOT NULL OR veiled_by IS NOT NULL;",
        )?;
        format::clear_meta(&self.db, format::IS_BACKUP)?;
        format::clear_meta(&self.db, format::NOTICES)
    }

    /// The same, without the secrets that any of these purges destroyed.
    pub fn purged(self, marks: &[Mark]) -> Result<Self, Fault> {
        purges::catch_up(&self.db, marks)?;
        purges::settle(&self.db)?;
        Ok(self)
    }

    pub fn campaign(&self) -> Result<Campaign, Fault> {
        documents::read(&self.db)
    }

    pub fn set_campaign(&self, campaign: &Campaign) -> Result<(), Fault> {
        self.db.execute("DELETE FROM documents", [])?;
        documents::write(&self.db, &Campaign::default().changes(campaign))
    }
}

/// The rows of `meta`, `documents` and `journal`, as they were at one moment.
fn read_rows(source: &Connection, counts_edits: bool) -> Result<[Vec<Row>; 3], Fault> {
    let (mut lines, mut edits, mut restarts) = (Vec::<Row>::new(), None, 0);
    loop {
        let reading = source.unchecked_transaction()?;
        let now = format::meta(&reading, "journal_edits")?;
        if std::mem::replace(&mut edits, now.clone()) != now && !lines.is_empty() {
            lines.clear();
            restarts += 1;
        }
        let batch = if counts_edits && restarts < RESTARTS { BATCH } else { u32::MAX as usize };
        let after = match lines.last().and_then(|row| row.first()) {
            Some(Value::Integer(line)) => *line,
            _ => i64::MIN,
        };
        let more =
            rows(&reading, &format!("journal WHERE line > {after} ORDER BY line LIMIT {batch}"))?;
        let is_last = more.len() < batch;
        lines.extend(more);
        if is_last {
            return Ok([rows(&reading, "meta")?, rows(&reading, "documents")?, lines]);
        }
    }
}

pub(crate) fn rows(db: &Connection, from: &str) -> Result<Vec<Row>, Fault> {
    selected(&mut db.prepare(&format!("SELECT * FROM {from}"))?, [])
}

/// The journal's row with this number.
pub(crate) fn line(db: &Connection, number: i64) -> Result<Option<Row>, Fault> {
    Ok(selected(&mut *db.prepare_cached("SELECT * FROM journal WHERE line = ?")?, [number])?.pop())
}

fn selected(select: &mut Statement, values: impl Params) -> Result<Vec<Row>, Fault> {
    let columns = select.column_count();
    let rows =
        select.query_map(values, |row| (0..columns).map(|column| row.get(column)).collect())?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(crate) fn put(db: &Connection, table: &str, row: Row) -> Result<(), Fault> {
    let places = vec!["?"; row.len()].join(",");
    db.prepare_cached(&format!("REPLACE INTO {table} VALUES ({places})"))?
        .execute(params_from_iter(row))?;
    Ok(())
}
