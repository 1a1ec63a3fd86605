//! New campaign files and exports. Each appears whole or not at all.

use std::{
    io::{self, Write},
    path::Path,
};

use obverse_rules::{Campaign, Fact, Line, prep::markdown};
use rusqlite::Connection;

use super::CampaignFile;
use crate::{
    backups::Pictures,
    disk::{At, Draft, Fault, Lock, StoreError, Task, draft, names::has_extension},
    tables::{format, pictures, snapshot::Snapshot},
};

impl CampaignFile {
    /// Writes a new file. It appears whole or not at all, and never replaces another.
    pub fn create(path: &Path, campaign: &Campaign) -> Result<(), StoreError> {
        create(path, campaign, &[], &[])
    }
}

pub(crate) fn create(
    path: &Path,
    campaign: &Campaign,
    lines: &[Line],
    facts: &[Option<Fact>],
) -> Result<(), StoreError> {
    let snapshot = Snapshot::new(campaign, lines, facts).at(path)?;
    publish(path, false, |draft| format::copy_into(&snapshot.db, draft.path()))
}

/// Writes a campaign file with its pictures. Those that `source` lacks are told in its notices.
pub(crate) fn write(
    snapshot: &Snapshot,
    source: Pictures,
    path: &Path,
    replace: bool,
    task: &Task,
) -> Result<(), StoreError> {
    publish(path, replace, |draft| {
        format::copy_into(&snapshot.db, draft.path())?;
        let (db, named) = (format::connect_to_draft(draft.path())?, pictures::named(&snapshot.db)?);
        let mut lost = Vec::new();
        for (done, id) in named.iter().enumerate() {
            task.go_on(done, named.len())?;
            let bytes = source(id)?;
            bytes.as_ref().map_or(Ok(()), |bytes| pictures::keep(&db, id, bytes))?;
            lost.extend(bytes.is_none_or(|bytes| !pictures::is_intact(id, &bytes)).then_some(id));
        }
        if lost.is_empty() {
            return Ok(());
        }
        let mut notices: Vec<String> = format::json_meta(&db, format::NOTICES)?;
        notices.push(tell_lost(&db, &lost)?);
        format::set_json_meta(&db, format::NOTICES, &notices)
    })
}

/// Says where the lost pictures were. A note that is tied to the SECRETs is not named.
fn tell_lost(db: &Connection, lost: &[&String]) -> Result<String, Fault> {
    let mut select = db.prepare(
        "SELECT CASE WHEN kind = 'header' THEN 'the backdrop'
                     WHEN body ->> '$.note.tied_to' IS NOT NULL THEN 'a tied note'
                     ELSE coalesce('“' || nullif(body ->> '$.note.title', '') || '”', 'a note with no title') END
         FROM documents WHERE kind IN ('note', 'header') AND instr(body, ?)",
    )?;
    let mut places = Vec::<String>::new();
    for id in lost {
        for place in select.query_map([format!("{}{id}", markdown::PICTURE)], |row| row.get(0))? {
            places.push(place?);
        }
    }
    places.sort();
    places.dedup();
    let how_many = if lost.len() == 1 {
        "One picture is".into()
    } else {
        format!("{} pictures are", lost.len())
    };
    Ok(format!("{how_many} missing or damaged, and in no backup. Look in {}.", places.join(", ")))
}

/// Copies everything, its id and undo history included.
pub(super) fn copy_exactly(from: &Connection, path: &Path) -> Result<(), StoreError> {
    publish(path, true, |draft| format::copy_into(from, draft.path()))
}

/// Writes an export. It replaces any file but a campaign.
pub fn write_export(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    stream_export(path, &Task::unwatched(), |file| file.write_all(bytes))
}

/// The same as [`write_export`], for an export that is too large to hold. `fill` should fail once
/// `task` is cancelled.
pub fn stream_export(
    path: &Path,
    task: &Task,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), StoreError> {
    if has_extension(path) {
        return Err(Fault::NotForExports.at(path));
    }
    publish(path, true, |draft| {
        let mut file = draft.writer()?;
        let written = fill(&mut file).and_then(|()| file.flush());
        task.go_on(1, 1)?;
        Ok(written?)
    })
}

fn publish(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&Draft) -> Result<(), Fault>,
) -> Result<(), StoreError> {
    let path = std::path::absolute(path).at(path)?;
    let folder = path.parent().unwrap_or(&path);
    let draft = Draft::new_in(folder).at(folder)?;
    let _lock = Lock::take(&path).at(&path)?;
    let place = || {
        fill(&draft)?;
        // SQLite would apply a journal that another file of this name has left to the new one.
        if replace || !path.exists() {
            format::roll_back(&path);
            draft::remove(&draft::journal_of(&path))?;
        }
        if replace { draft.replace(&path) } else { draft.create(&path) }
    };
    place().at(&path)
}
