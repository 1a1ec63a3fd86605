//! Stored pictures. A picture never changes, so undo ignores it. It is kept while a note, the
//! backdrop or an undo step names it.

use std::collections::BTreeSet;

use obverse_rules::{Picture, prep::markdown};
use rusqlite::{Connection, OptionalExtension, params};

use crate::disk::Fault;

pub(crate) fn keep(db: &Connection, pictures: &[Picture]) -> Result<(), Fault> {
    for Picture { id, bytes } in pictures {
        db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", params![id, bytes])?;
    }
    Ok(())
}

pub(crate) fn read(db: &Connection, id: &str) -> Result<Option<Vec<u8>>, Fault> {
    let select = "SELECT bytes FROM pictures WHERE id = ?";
    Ok(db.query_row(select, [id], |row| row.get(0)).optional()?)
}

pub(crate) fn drop_unused(db: &Connection) -> Result<(), Fault> {
    let mut unused: BTreeSet<String> = db
        .prepare("SELECT id FROM pictures")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let mut texts = db.prepare(
        "SELECT body FROM documents WHERE kind IN ('note', 'header') UNION ALL SELECT changes FROM steps",
    )?;
    for text in texts.query_map([], |row| row.get::<_, String>(0))? {
        for id in markdown::pictures_in(&text?) {
            unused.remove(id);
        }
    }
    for id in unused {
        db.execute("DELETE FROM pictures WHERE id = ?", [id])?;
    }
    Ok(())
}
