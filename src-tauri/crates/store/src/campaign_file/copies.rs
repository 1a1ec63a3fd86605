//! New campaign files. Each appears whole or not at all.

use std::{fs, path::Path, time::UNIX_EPOCH};

use obverse_rules::{Audience, Campaign, Change, Line, LineView, Picture};
use rusqlite::Connection;

use crate::{
    disk::{At, Draft, Fault, Lock, StoreError, draft, names::has_extension},
    tables::{
        documents,
        format::{self, MIGRATIONS},
        history, journal, pictures,
    },
};

/// Writes a new campaign file. It never replaces another file.
pub(crate) fn create(path: &Path, campaign: &Campaign, lines: &[Line]) -> Result<(), StoreError> {
    publish(path, false, |draft| fill(draft, campaign, lines).map(drop))
}

/// Copies a campaign as a separate one, with its own backups and no undo history. `retitle` gives
/// changes to make to the copy.
pub(crate) fn copy(
    from: &Connection,
    path: &Path,
    replace: bool,
    retitle: impl FnOnce(&Campaign) -> Vec<Change>,
) -> Result<(), StoreError> {
    let _lock = replace.then(|| Lock::take(path)).transpose().at(path)?;
    publish(path, replace, |draft| {
        format::copy_into(from, draft)?;
        let mut db = format::connect(draft)?;
        format::migrate(&mut db, MIGRATIONS)?;
        let db = db.transaction()?;
        format::give_new_id(&db)?;
        history::clear(&db)?;
        journal::erase(&db, std::iter::empty())?;
        pictures::drop_unused(&db)?;
        documents::write(&db, &retitle(&documents::read(&db)?))?;
        Ok(db.commit()?)
    })
}

/// Copies everything, its id and undo history included.
pub(crate) fn copy_exactly(from: &Connection, path: &Path) -> Result<(), StoreError> {
    let _lock = Lock::take(path).at(path)?;
    publish(path, true, |draft| {
        format::copy_into(from, draft)?;
        draft::flush(draft)
    })
}

/// Writes the campaign from memory, after its file has been overwritten. Only the pictures are read
/// from what remains.
pub(crate) fn rebuild(
    remains: &Connection,
    id: &str,
    campaign: &Campaign,
    tail: &[LineView],
    path: &Path,
) -> Result<(), StoreError> {
    let _lock = Lock::take(path).at(path)?;
    let at = UNIX_EPOCH.elapsed().ok().and_then(|now| now.as_secs().try_into().ok());
    let line = |line: &LineView| Line {
        audience: Audience::of(line.public),
        at,
        ..Line::public(&line.text)
    };
    let picture = |id: &str| {
        let bytes = pictures::read(remains, id).ok()??;
        Some(Picture { id: id.into(), bytes })
    };
    publish(path, true, |draft| {
        let db = fill(draft, campaign, &tail.iter().map(line).collect::<Vec<_>>())?;
        pictures::keep(&db, &campaign.pictures().filter_map(picture).collect::<Vec<_>>())?;
        format::set_meta(&db, "id", id)
    })
}

fn fill(draft: &Path, campaign: &Campaign, lines: &[Line]) -> Result<Connection, Fault> {
    let mut db = format::connect(draft)?;
    format::initialise(&mut db)?;
    let writing = db.transaction()?;
    documents::write(&writing, &Campaign::default().changes(campaign))?;
    lines.iter().try_for_each(|line| journal::append(&writing, line, None, 0))?;
    writing.commit()?;
    Ok(db)
}

/// Writes an export. It replaces any file but a campaign.
pub fn write_export(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    if has_extension(path) {
        return Err(Fault::NotForExports.at(path));
    }
    publish(path, true, |draft| {
        fs::write(draft, bytes)?;
        draft::flush(draft)
    })
}

fn publish(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&Path) -> Result<(), Fault>,
) -> Result<(), StoreError> {
    let path = std::path::absolute(path).at(path)?;
    let folder = path.parent().unwrap_or(&path);
    let draft = Draft::new_in(folder).at(folder)?;
    fill(draft.path()).at(&path)?;
    let placed = if replace { draft.replace(&path) } else { draft.create(&path) };
    placed.at(&path)
}
