use obverse_rules::{Audience, Line, LineView, Record};
use rusqlite::{Connection, params};

use crate::error::Fault;

/// How many of the latest lines a view carries.
const TAIL: u32 = 30;

pub(crate) fn append(
    db: &Connection,
    line: &Line,
    step: Option<i64>,
    at: i64,
) -> Result<(), Fault> {
    let clock = line.clock.as_ref().map(|id| id.as_str());
    let public = line.audience == Audience::Table;
    db.prepare_cached(
        "INSERT INTO journal (at, step, public, clock, text) VALUES (?, ?, ?, ?, ?)",
    )?
    .execute(params![at, step, public, clock, line.text])?;
    Ok(())
}

/// Writes what a step has to say.
pub(crate) fn write(db: &Connection, record: &Record, step: i64, at: i64) -> Result<(), Fault> {
    if let Some(clock) = &record.veils {
        db.execute(
            "UPDATE journal SET public = 0, veiled_by = ? WHERE clock = ? AND public",
            params![step, clock.as_str()],
        )?;
    }
    record
        .lines
        .iter()
        .try_for_each(|line| append(db, line, Some(step), at))
}

/// The reverse of [`write`].
pub(crate) fn strike(db: &Connection, record: &Record, step: i64) -> Result<(), Fault> {
    db.execute("DELETE FROM journal WHERE step = ?", [step])?;
    if record.veils.is_some() {
        db.execute(
            "UPDATE journal SET public = 1, veiled_by = NULL WHERE veiled_by = ?",
            [step],
        )?;
    }
    Ok(())
}

/// The latest lines that the audience may read, oldest first.
pub(crate) fn tail(db: &Connection, audience: Audience) -> Result<Vec<LineView>, Fault> {
    let sql = "SELECT text, public FROM journal WHERE public OR ? ORDER BY line DESC LIMIT ?";
    let mut lines = db
        .prepare_cached(sql)?
        .query_map(params![audience == Audience::Gm, TAIL], |row| {
            Ok(LineView {
                text: row.get(0)?,
                public: row.get(1)?,
            })
        })?
        .collect::<Result<Vec<_>, _>>()?;
    lines.reverse();
    Ok(lines)
}
