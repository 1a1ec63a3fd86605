//! The steps that can be undone and redone. A step keeps its documents before and after, so
//! redo gives the same result without consulting chance again.

use obverse_rules::{Change, Effects, Kind, Line, StepView};
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::to_string;

use super::{journal, revisions::SavedRevision};
use crate::disk::Fault;

const STEPS_KEPT: u32 = 500;

/// Which way to go through the undo history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

pub(crate) fn push(
    db: &Connection,
    changes: &[Change],
    effects: &Effects,
    revisions: &[SavedRevision],
    at: i64,
) -> Result<(), Fault> {
    db.prepare_cached("DELETE FROM steps WHERE step > coalesce((SELECT max(step) FROM steps WHERE NOT undone), 0)")?
        .execute([])?;
    db.prepare_cached("INSERT INTO steps (at, record, changes, revisions) VALUES (?, ?, ?, ?)")?
        .execute(params![at, to_string(effects)?, to_string(changes)?, to_string(revisions)?])?;
    let step = db.last_insert_rowid();
    db.prepare_cached("DELETE FROM steps WHERE step <= (SELECT step FROM steps ORDER BY step DESC LIMIT 1 OFFSET ?)")?
        .execute([STEPS_KEPT])?;
    revisions.iter().try_for_each(|revision| revision.write(db, step))?;
    journal::write(db, effects, step, at)
}

/// Merges more typing into the latest step, if that changed the same documents or journal line.
/// Returns whether it did.
pub(crate) fn extend(
    db: &Connection,
    changes: &[Change],
    revisions: &[SavedRevision],
) -> Result<bool, Fault> {
    let latest = "SELECT step, changes, revisions FROM steps ORDER BY step DESC LIMIT 1";
    let latest: Option<(i64, String, String)> =
        db.query_row(latest, [], |row| row.try_into()).optional()?;
    let Some((step, earlier, revised)) = latest else {
        return Ok(false);
    };
    let mut merged: Vec<Change> = serde_json::from_str(&earlier)?;
    let mut revised: Vec<SavedRevision> = serde_json::from_str(&revised)?;
    // The header records the last thing shown, so it changes with only some keys of a stretch.
    let typed_in = |changes: &[Change]| -> Vec<_> {
        changes.iter().filter(|c| c.kind != Kind::Header).map(|c| (c.kind, c.id.clone())).collect()
    };
    if typed_in(&merged) != typed_in(changes)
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
    db.execute(
        "UPDATE steps SET changes = ?, revisions = ? WHERE step = ?",
        params![to_string(&merged)?, to_string(&revised)?, step],
    )?;
    Ok(true)
}

pub(crate) fn clear(db: &Connection) -> Result<(), Fault> {
    db.execute("DELETE FROM steps", [])?;
    Ok(())
}

pub(crate) fn nearest(
    db: &Connection,
    direction: Direction,
) -> Result<Option<(i64, Effects)>, Fault> {
    let sql = match direction {
        Direction::Undo => "SELECT step, record FROM steps WHERE NOT undone ORDER BY step DESC",
        Direction::Redo => "SELECT step, record FROM steps WHERE undone ORDER BY step",
    };
    let found: Option<(i64, String)> =
        db.prepare_cached(sql)?.query_row([], |row| row.try_into()).optional()?;
    found.map(|(step, effects)| Ok((step, serde_json::from_str(&effects)?))).transpose()
}

pub(crate) fn peek(db: &Connection, direction: Direction) -> Result<Option<StepView>, Fault> {
    Ok(nearest(db, direction)?.map(|(_, effects)| StepView {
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
    let Some((step, effects)) = nearest(db, direction)? else {
        return Ok(Vec::new());
    };
    let (at, changes, revisions): (i64, String, String) = db.query_row(
        "UPDATE steps SET undone = NOT undone WHERE step = ? RETURNING at, changes, revisions",
        [step],
        |row| row.try_into(),
    )?;
    let changes: Vec<Change> = serde_json::from_str(&changes)?;
    let revisions: Vec<SavedRevision> = serde_json::from_str(&revisions)?;
    if direction == Direction::Redo {
        revisions.iter().try_for_each(|revision| revision.write(db, step))?;
        journal::write(db, &effects, step, at)?;
        return Ok(changes);
    }
    journal::revert(db, &effects, step)?;
    revisions.iter().try_for_each(|revision| revision.revert(db, step))?;
    // The take-back line belongs to no step, so that a further undo does not remove it.
    if let Some(text) = effects.take_back {
        journal::append(db, &Line::take_back(text), None, now)?;
    }
    Ok(changes.into_iter().map(Change::reversed).collect())
}
