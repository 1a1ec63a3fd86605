//! The steps that can be undone and redone. A step keeps its documents before and after, so
//! redo gives the same result without consulting chance again.

use obverse_rules::{Change, Effects, Fact, Kind, Line, StepView};
use rusqlite::{Connection, OptionalExtension, Params, params};
use serde::Deserialize;
use serde_json::to_string;

use super::{journal, pictures, revisions::SavedRevision, splices};
use crate::disk::Fault;

/// Only the GM's own steps count towards this, so that players' moves do not push them out.
const GM_STEPS_KEPT: u32 = 500;
const STEPS_KEPT: u32 = 10_000;
const BYTES_KEPT: u32 = 64 * 1024 * 1024;
/// Adding up the history's size takes a while, so it is done only now and then, and after a step of
/// this many bytes.
const LARGE_STEP: usize = 128 * 1024;

/// Which way to go through the undo history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// A step that is about to be saved.
pub(crate) struct Step<'a> {
    pub changes: &'a [Change],
    pub effects: &'a Effects,
    pub facts: &'a [Option<Fact>],
    pub revisions: &'a [SavedRevision],
    pub by_player: bool,
}

pub(crate) fn push(db: &Connection, new: &Step, at: i64) -> Result<(), Fault> {
    let mut freed = delete(db, "undone", [])?;
    let (changes, splices) = splices::pack(new.changes)?;
    db.prepare_cached(
        "INSERT INTO steps (at, record, changes, revisions, facts, splices, pictures, by_player)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![
        at,
        to_string(new.effects)?,
        changes,
        to_string(new.revisions)?,
        to_string(new.facts)?,
        splices,
        pictures::touched_by(new.changes),
        new.by_player,
    ])?;
    let step = db.last_insert_rowid();
    let too_old = "step <= max(
        coalesce((SELECT step FROM steps WHERE by_player = 0 ORDER BY step DESC LIMIT 1 OFFSET ?1), 0),
        coalesce((SELECT step FROM steps WHERE ?2 - (SELECT min(step) FROM steps) >= ?3
            ORDER BY step DESC LIMIT 1 OFFSET ?3), 0))";
    freed += &delete(db, too_old, params![GM_STEPS_KEPT, step, STEPS_KEPT])?;
    if changes.len() + splices.len() > LARGE_STEP || step % 256 == 0 {
        let too_large = "step < ?1 AND step <= (SELECT max(step) FROM (
            SELECT step, sum(octet_length(changes) + octet_length(splices)) OVER (ORDER BY step DESC) AS bytes
            FROM steps) WHERE bytes > ?2)";
        freed += &delete(db, too_large, params![step, BYTES_KEPT])?;
    }
    pictures::drop_if_unused(db, &freed)?;
    new.revisions.iter().try_for_each(|revision| revision.write(db, step))?;
    journal::write(db, new.effects, new.facts, step, at)
}

/// Deletes steps, and returns text that names the pictures that they were keeping.
fn delete(db: &Connection, which: &str, values: impl Params) -> Result<String, Fault> {
    let sql = format!("DELETE FROM steps WHERE {which} RETURNING coalesce(pictures, changes)");
    let mut delete = db.prepare_cached(&sql)?;
    Ok(delete.query_map(values, |row| row.get::<_, String>(0))?.collect::<Result<_, _>>()?)
}

/// Merges more typing into the latest step, if that changed the same document or journal line.
/// Returns whether it did. Call it before the documents are written.
pub(crate) fn extend(
    db: &Connection,
    changes: &[Change],
    revisions: &[SavedRevision],
) -> Result<bool, Fault> {
    let latest = "SELECT step, changes, splices, revisions, coalesce(pictures, changes) FROM steps ORDER BY step DESC LIMIT 1";
    let latest: Option<(i64, String, String, String, String)> =
        db.query_row(latest, [], |row| row.try_into()).optional()?;
    let Some((step, earlier, splices, revised, pictures)) = latest else {
        return Ok(false);
    };
    let mut merged = splices::unpack(db, (&earlier, &splices), true)?;
    let mut revised: Vec<SavedRevision> = serde_json::from_str(&revised)?;
    // The header records the last thing shown, so it changes with only some keys of a stretch.
    let typed_in = |changes: &[Change]| -> Vec<_> {
        changes.iter().filter(|c| c.kind != Kind::Header).map(|c| (c.kind, c.id.clone())).collect()
    };
    // Likewise, only some keys of a note's title rewrite the links in other notes.
    let (earlier, next) = (typed_in(&merged), typed_in(changes));
    if (earlier != next && !next.iter().any(|document| earlier.contains(document)))
        || revised.len() != revisions.len()
        || !revised.iter_mut().zip(revisions).all(|(earlier, next)| earlier.absorb(next))
    {
        return Ok(false);
    }
    for change in changes {
        match merged.iter_mut().find(|c| (c.kind, &c.id) == (change.kind, &change.id)) {
            Some(merged) => merged.after.clone_from(&change.after),
            None => merged.push(change.clone()),
        }
    }
    revisions.iter().try_for_each(|revision| revision.write(db, step))?;
    let pictures = pictures + &pictures::touched_by(changes);
    let (merged, splices) = splices::pack(&merged)?;
    db.execute(
        "UPDATE steps SET changes = ?, splices = ?, revisions = ?, pictures = ? WHERE step = ?",
        params![merged, splices, to_string(&revised)?, pictures, step],
    )?;
    Ok(true)
}

pub(crate) fn clear(db: &Connection) -> Result<(), Fault> {
    db.execute("DELETE FROM steps", [])?;
    Ok(())
}

pub(crate) fn nearest<T: for<'de> Deserialize<'de>>(
    db: &Connection,
    direction: Direction,
) -> Result<Option<(i64, T)>, Fault> {
    let sql = match direction {
        Direction::Undo => "SELECT step, record FROM steps WHERE NOT undone ORDER BY step DESC",
        Direction::Redo => "SELECT step, record FROM steps WHERE undone ORDER BY step",
    };
    let found: Option<(i64, String)> =
        db.prepare_cached(sql)?.query_row([], |row| row.try_into()).optional()?;
    found.map(|(step, effects)| Ok((step, serde_json::from_str(&effects)?))).transpose()
}

pub(crate) fn peek(db: &Connection, direction: Direction) -> Result<Option<StepView>, Fault> {
    /// The part of [`Effects`] that is quick to read, even for an import of many lines.
    #[derive(Deserialize)]
    struct Summary {
        label: String,
        take_back: Option<String>,
    }
    Ok(nearest::<Summary>(db, direction)?.map(|(_, effects)| StepView {
        label: effects.label,
        witnessed: effects.take_back.is_some(),
    }))
}

/// Undoes or redoes the nearest step in the history and the journal, and returns the changes
/// to make to the documents.
pub(crate) fn undo_or_redo(
    db: &Connection,
    direction: Direction,
    now: i64,
) -> Result<Vec<Change>, Fault> {
    let Some((step, effects)) = nearest::<Effects>(db, direction)? else {
        return Ok(Vec::new());
    };
    let (at, changes, splices, revisions, facts): (i64, String, String, String, String) = db.query_row(
        "UPDATE steps SET undone = NOT undone WHERE step = ? RETURNING at, changes, splices, revisions, facts",
        [step],
        |row| row.try_into(),
    )?;
    let changes = splices::unpack(db, (&changes, &splices), direction == Direction::Undo)?;
    let revisions: Vec<SavedRevision> = serde_json::from_str(&revisions)?;
    if direction == Direction::Redo {
        revisions.iter().try_for_each(|revision| revision.write(db, step))?;
        journal::write(db, &effects, &serde_json::from_str::<Vec<_>>(&facts)?, step, at)?;
        return Ok(changes);
    }
    journal::revert(db, &effects, step)?;
    revisions.iter().try_for_each(|revision| revision.revert(db, step))?;
    // The take-back line belongs to no step, so that a further undo does not remove it.
    if let Some(text) = effects.take_back {
        journal::append(db, &[Line::take_back(text)], &[Some(Fact::take_back())], None, now)?;
    }
    Ok(changes.into_iter().map(Change::reversed).collect())
}
