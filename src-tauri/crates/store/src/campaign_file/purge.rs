//! Destroying secrets for good. `secure_delete` alone sometimes leaves text in a page's free space,
//! so the file is rebuilt. A mark in the file lets an interrupted purge be finished later.

use std::{fs, io, path::Path};

use obverse_rules::Purge;
use rusqlite::Connection;

use super::backups::BackupScheduler;
use crate::{
    disk::{Fault, names::has_extension},
    tables::{
        documents,
        format::{self, MIGRATIONS},
        history, journal, pictures,
    },
};

const MARK: &str = "purge_pending";
/// The journal lines whose old words are still to be erased from the backups.
const RETRACTED: &str = "purge_lines";

/// Marks a purge as pending. Call it inside the transaction that deletes the secrets.
pub(crate) fn begin(db: &Connection, purge: Purge) -> Result<(), Fault> {
    let mut purges = pending(db)?;
    purges.push(purge);
    let lines = [retracted(db)?, journal::retracted(db)?].concat();
    format::set_meta(db, RETRACTED, &serde_json::to_string(&lines)?)?;
    erase_traces(db, &purges)?;
    format::set_meta(db, MARK, &serde_json::to_string(&purges)?)
}

/// Erases what could outlive the deleted documents: the undo history, journal lines and pictures.
fn erase_traces(db: &Connection, purges: &[Purge]) -> Result<(), Fault> {
    history::clear(db)?;
    journal::erase(db, purges.iter().flat_map(|purge| &purge.things))?;
    pictures::drop_unused(db)
}

fn pending(db: &Connection) -> Result<Vec<Purge>, Fault> {
    let mark = format::meta(db, MARK)?;
    Ok(serde_json::from_str(mark.as_deref().unwrap_or("[]"))?)
}

fn retracted(db: &Connection) -> Result<Vec<journal::Trace>, Fault> {
    Ok(serde_json::from_str(format::meta(db, RETRACTED)?.as_deref().unwrap_or("[]"))?)
}

/// Rebuilds the file and scrubs every backup, if a purge is pending.
pub(crate) fn finish(db: &Connection, scheduler: &mut BackupScheduler) -> Result<(), Fault> {
    let purges = pending(db)?;
    if purges.is_empty() {
        return Ok(());
    }
    // A backup under way may have copied the secrets.
    scheduler.wait();
    db.execute_batch("VACUUM")?;
    let backups = match fs::read_dir(&scheduler.folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        found => found?.collect::<Result<_, _>>()?,
    };
    // Backups go before other files, since opening one applies and deletes any rollback journal
    // beside it.
    let (campaigns, leftovers): (Vec<_>, Vec<_>) =
        backups.iter().map(fs::DirEntry::path).partition(|path| has_extension(path));
    let lines = retracted(db)?;
    let unscrubbed = campaigns.iter().filter(|path| scrub(path, &purges, &lines).is_err());
    for path in unscrubbed.chain(&leftovers) {
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    db.execute("DELETE FROM meta WHERE key IN (?, ?)", [MARK, RETRACTED])?;
    Ok(())
}

/// Purges one backup. If this fails, the caller deletes the backup instead.
fn scrub(backup: &Path, purges: &[Purge], lines: &[journal::Trace]) -> Result<(), Fault> {
    format::recognise(backup, MIGRATIONS)?;
    let mut db = format::connect(backup)?;
    format::migrate(&mut db, MIGRATIONS)?;
    let transaction = db.transaction()?;
    let before = documents::read(&transaction)?;
    let mut after = before.clone();
    purges.iter().for_each(|purge| after.purge(purge));
    documents::write(&transaction, &before.changes(&after))?;
    erase_traces(&transaction, purges)?;
    journal::erase_retracted(&transaction, lines)?;
    transaction.commit()?;
    Ok(db.execute_batch("VACUUM")?)
}
