//! The steps that can be undone and redone. A step keeps its documents before and after, so
//! redo gives the same result without consulting chance again.

use obverse_rules::{Change, Effects, Line, StepView};
use rusqlite::{Connection, OptionalExtension, params};

use super::journal;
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
    at: i64,
) -> Result<(), Fault> {
    db.prepare_cached("DELETE FROM steps WHERE step > coalesce((SELECT max(step) FROM steps WHERE NOT undone), 0)")?
        .execute([])?;
    db.prepare_cached("INSERT INTO steps (at, record, changes) VALUES (?, ?, ?)")?
        .execute(params![at, serde_json::to_string(effects)?, serde_json::to_string(changes)?])?;
    let step = db.last_insert_rowid();
    db.prepare_cached("DELETE FROM steps WHERE step <= (SELECT step FROM steps ORDER BY step DESC LIMIT 1 OFFSET ?)")?
        .execute([STEPS_KEPT])?;
    journal::write(db, effects, step, at)
}

/// Merges more typing into the latest step, if that changed the same documents. Returns whether it
/// did.
pub(crate) fn extend(db: &Connection, changes: &[Change]) -> Result<bool, Fault> {
    let latest = "SELECT step, changes FROM steps ORDER BY step DESC LIMIT 1";
    let latest: Option<(i64, String)> =
        db.query_row(latest, [], |row| row.try_into()).optional()?;
    let Some((step, earlier)) = latest else {
        return Ok(false);
    };
    let mut merged: Vec<Change> = serde_json::from_str(&earlier)?;
    if !merged.iter().map(|c| (c.kind, &c.id)).eq(changes.iter().map(|c| (c.kind, &c.id))) {
        return Ok(false);
    }
    for (merged, change) in merged.iter_mut().zip(changes) {
        merged.after.clone_from(&change.after);
    }
    let merged = serde_json::to_string(&merged)?;
    db.execute("UPDATE steps SET changes = ? WHERE step = ?", params![merged, step])?;
    Ok(true)
}

pub(crate) fn clear(db: &Connection) -> Result<(), Fault> {
    db.execute("DELETE FROM steps", [])?;
    Ok(())
}

fn nearest(db: &Connection, direction: Direction) -> Result<Option<(i64, Effects)>, Fault> {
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
    let (at, changes): (i64, String) = db.query_row(
        "UPDATE steps SET undone = NOT undone WHERE step = ? RETURNING at, changes",
        [step],
        |row| row.try_into(),
    )?;
    let changes: Vec<Change> = serde_json::from_str(&changes)?;
    if direction == Direction::Redo {
        journal::write(db, &effects, step, at)?;
        return Ok(changes);
    }
    journal::revert(db, &effects, step)?;
    // The take-back line belongs to no step, so that a further undo does not remove it.
    if let Some(text) = effects.take_back {
        journal::append(db, &Line::public(text), None, now)?;
    }
    Ok(changes.into_iter().map(Change::reversed).collect())
}
