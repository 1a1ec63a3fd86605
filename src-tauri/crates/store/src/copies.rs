//! New campaign files. Each appears whole or not at all.

use std::{fs, path::Path};

use obverse_rules::{Campaign, Change, Line};
use rusqlite::Connection;

use crate::{
    StoreError, documents,
    error::{At, Fault},
    format::{self, MIGRATIONS},
    history, journal,
    lock::Lock,
    pictures,
};

/// It never replaces another file.
pub(crate) fn create(path: &Path, campaign: &Campaign, lines: &[Line]) -> Result<(), StoreError> {
    publish(path, false, |draft| {
        let mut db = format::connect(draft)?;
        format::initialise(&mut db)?;
        let db = db.transaction()?;
        documents::write(&db, &Campaign::default().changes(campaign))?;
        (lines.iter()).try_for_each(|line| journal::append(&db, line, None, 0))?;
        Ok(db.commit()?)
    })
}

/// Copies a campaign as one of its own, with its own backups and no undo history. `retitle` may
/// change it on the way.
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

/// Writes an export. It replaces any file but a campaign.
pub fn write_export(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    if format::has_extension(path) {
        return Err(Fault::NotForExports.at(path));
    }
    publish(path, true, |draft| {
        fs::write(draft, bytes)?;
        Ok(fs::File::options().append(true).open(draft)?.sync_all()?)
    })
}

fn publish(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&Path) -> Result<(), Fault>,
) -> Result<(), StoreError> {
    let path = std::path::absolute(path).at(path)?;
    let folder = path.parent().unwrap_or(&path);
    let draft = format::draft_in(folder).at(folder)?.into_temp_path();
    fill(&draft).at(&path)?;
    let placed = match replace {
        true => draft.persist(&path),
        false => draft.persist_noclobber(&path),
    };
    placed.map_err(|failed| failed.error).at(&path)
}
