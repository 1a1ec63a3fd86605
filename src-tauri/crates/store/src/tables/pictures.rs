//! Stored pictures. A picture never changes, so undo ignores it. It is kept while a note, the
//! backdrop or an undo step names it.

use std::collections::BTreeSet;

use obverse_rules::{Change, Document, Kind, Ranked, prep::markdown};
use rusqlite::{Connection, OptionalExtension, params};
use sha2::{Digest, Sha256};

use crate::disk::Fault;

pub(crate) fn keep(db: &Connection, id: &str, bytes: &[u8]) -> Result<(), Fault> {
    db.execute("INSERT OR IGNORE INTO pictures (id, bytes) VALUES (?, ?)", params![id, bytes])?;
    Ok(())
}

pub(crate) fn read(db: &Connection, id: &str) -> Result<Option<Vec<u8>>, Fault> {
    let select = "SELECT bytes FROM pictures WHERE id = ?";
    Ok(db.query_row(select, [id], |row| row.get(0)).optional()?)
}

pub(crate) fn ids(db: &Connection) -> Result<BTreeSet<String>, Fault> {
    let mut select = db.prepare("SELECT id FROM pictures")?;
    Ok(select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Whether these are still the bytes that were added. An id is the start of their hash.
pub(crate) fn is_intact(id: &str, bytes: &[u8]) -> bool {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect::<String>()
        .starts_with(id)
}

/// The ids of the pictures that the documents name.
pub(crate) fn named(db: &Connection) -> Result<BTreeSet<String>, Fault> {
    named_in(db, "SELECT body FROM documents WHERE kind IN ('note', 'header')")
}

fn named_in(db: &Connection, texts: &str) -> Result<BTreeSet<String>, Fault> {
    let mut named = BTreeSet::new();
    for text in db.prepare(texts)?.query_map([], |row| row.get::<_, String>(0))? {
        named.extend(markdown::pictures_in(&text?).map(String::from));
    }
    Ok(named)
}

/// Text that names each picture that these changes add to a document, or remove from one.
pub(super) fn touched_by(changes: &[Change]) -> String {
    let named = |side: &Option<Ranked<Document>>| -> BTreeSet<String> {
        let text = serde_json::to_string(side).unwrap_or_default();
        markdown::pictures_in(&text).map(|id| format!("{}{id} ", markdown::PICTURE)).collect()
    };
    let holders = changes.iter().filter(|change| matches!(change.kind, Kind::Note | Kind::Header));
    holders.flat_map(|change| &named(&change.before) ^ &named(&change.after)).collect()
}

/// Deletes unused pictures, if this text names any picture at all.
pub(super) fn drop_if_unused(db: &Connection, freed: &str) -> Result<(), Fault> {
    markdown::pictures_in(freed).next().map_or(Ok(()), |_| drop_unused(db))
}

pub(crate) fn drop_unused(db: &Connection) -> Result<(), Fault> {
    let used = &named(db)? | &named_in(db, "SELECT coalesce(pictures, changes) FROM steps")?;
    for id in ids(db)?.difference(&used) {
        db.execute("DELETE FROM pictures WHERE id = ?", [id])?;
    }
    Ok(())
}
