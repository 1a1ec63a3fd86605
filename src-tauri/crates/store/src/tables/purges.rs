//! Destroying secrets for good. Each purge leaves a mark, so that it can be repeated on any backup or
//! older version of the campaign that lacks that mark.

use obverse_rules::Purge;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{documents, format, history, journal, pictures, version};
use crate::disk::Fault;

const MARKS: &str = "purges";
/// Present until the tables have been rewritten. Format 1 lists its unfinished purges in it.
const PENDING: &str = "purge_pending";

/// What one purge destroyed. It names things only by their ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub id: u64,
    purge: Purge,
    /// The journal lines whose old words a backup may hold.
    lines: Vec<journal::Trace>,
}

impl Mark {
    pub fn new(db: &Connection, purge: Purge) -> Result<Self, Fault> {
        Ok(Self { id: version::random_number(), purge, lines: journal::retracted(db)? })
    }
}

/// The marks of the purges that this file has been through.
pub(crate) fn marks(db: &Connection) -> Result<Vec<Mark>, Fault> {
    format::json_meta(db, MARKS)
}

/// Those of `all` that this file has not been through.
pub(crate) fn lacking<'a>(db: &Connection, all: &'a [Mark]) -> Result<Vec<&'a Mark>, Fault> {
    let had = marks(db)?;
    Ok(all.iter().filter(|mark| had.iter().all(|had| had.id != mark.id)).collect())
}

/// Keeps the mark, and erases what could outlive the deleted documents. Call it inside the
/// transaction that deletes them.
pub(crate) fn record(db: &Connection, mark: &Mark) -> Result<(), Fault> {
    history::clear(db)?;
    journal::erase(db, mark.purge.things.iter())?;
    journal::forget_rewording(db)?;
    pictures::drop_unused(db)?;
    format::clear_meta(db, format::NOTICES)?;
    format::set_json_meta(db, MARKS, &[marks(db)?, vec![mark.clone()]].concat())?;
    format::set_meta(db, PENDING, "[]")
}

/// Repeats each purge that this file has not been through. Returns whether there was one.
pub(crate) fn catch_up(db: &Connection, all: &[Mark]) -> Result<bool, Fault> {
    let unfinished: Vec<Purge> = format::json_meta(db, PENDING)?;
    let unfinished = unfinished.into_iter().map(|purge| Mark::new(db, purge));
    let all = [unfinished.collect::<Result<_, _>>()?, all.to_vec()].concat();
    let due = lacking(db, &all)?;
    for mark in &due {
        let before = documents::read(db)?;
        let mut after = before.clone();
        after.purge(&mark.purge);
        documents::write(db, &before.changes(&after))?;
        journal::erase_retracted(db, &mark.lines)?;
        record(db, mark)?;
    }
    Ok(!due.is_empty())
}

pub(crate) fn is_pending(db: &Connection) -> Result<bool, Fault> {
    Ok(format::meta(db, PENDING)?.is_some())
}

/// Writes every table of text afresh, because `secure_delete` sometimes leaves words in a page's free
/// space. Pictures have pages of their own, so this is quick however many there are.
pub(crate) fn rewrite_tables(db: &Connection) -> Result<(), Fault> {
    format::clear_meta(db, PENDING)?;
    for table in ["documents", "steps", "journal", "meta"] {
        db.execute_batch(&format!(
            "CREATE TEMP TABLE kept AS SELECT * FROM main.{table};
             DELETE FROM main.{table};
             INSERT INTO main.{table} SELECT * FROM kept;
             DROP TABLE kept;"
        ))?;
    }
    Ok(())
}

/// Says that a copy, which is written afresh anyway, has nothing to rewrite.
pub(crate) fn settle(db: &Connection) -> Result<(), Fault> {
    format::clear_meta(db, PENDING)
}
