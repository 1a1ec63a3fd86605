use obverse_rules::{Audience, Effects, Fact, ItemRef, Line, LineView};
use rusqlite::{Connection, OptionalExtension, params};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::disk::Fault;

/// How many of the latest lines a view carries.
pub(crate) const TAIL: u32 = 30;
/// This many seconds without a line divide two evenings.
const NIGHT: u64 = 6 * 60 * 60;

const COLUMNS: &str = "line, at, public, about, text, fact";

/// A line with what the journal keeps beside it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedLine {
    /// A gap in the numbers would betray a private line, so only the GM may be given them.
    pub number: i64,
    pub line: Line,
    /// There is none once the line has been edited, or if an earlier Obverse wrote it.
    pub fact: Option<Fact>,
}

/// Adds lines, with the facts in the same order. A new line goes at the end. One that has a time
/// already, as an imported one has, goes among the lines of that time.
pub(crate) fn append(
    db: &Connection,
    lines: &[Line],
    facts: &[Option<Fact>],
    step: Option<i64>,
    now: i64,
) -> Result<(), Fault> {
    let mut insert = db.prepare_cached(
        "INSERT INTO journal (at, step, public, about, text, fact, place) VALUES (?1, ?2, ?3, ?4, ?5, ?6,
             coalesce(?7, max(?1, coalesce((SELECT max(place) FROM journal), ?1))))",
    )?;
    let mut latest = None;
    for (index, line) in lines.iter().enumerate() {
        let about = line.about.as_ref().map(key).transpose()?;
        let fact =
            facts.get(index).and_then(Option::as_ref).map(serde_json::to_string).transpose()?;
        let public = line.audience == Audience::Table;
        latest = latest.max(line.at);
        insert.execute(params![
            line.at.unwrap_or(now),
            step,
            public,
            about,
            line.text,
            fact,
            line.at.and(latest)
        ])?;
    }
    Ok(())
}

pub(super) fn key(item: &ItemRef) -> Result<String, Fault> {
    Ok(serde_json::to_string(item)?)
}

/// Adds a step's lines, and hides or removes the earlier lines that it affects.
pub(crate) fn write(
    db: &Connection,
    effects: &Effects,
    facts: &[Option<Fact>],
    step: i64,
    at: i64,
) -> Result<(), Fault> {
    if let Some(item) = &effects.veils {
        veil(db, item, step)?;
    }
    if let Some(item) = &effects.strikes {
        db.execute(
            "UPDATE journal SET struck_by = ? WHERE about = ? AND struck_by IS NULL",
            params![step, key(item)?],
        )?;
    }
    append(db, &effects.lines, facts, Some(step), at)
}

/// The reverse of [`write`].
pub(crate) fn revert(db: &Connection, effects: &Effects, step: i64) -> Result<(), Fault> {
    db.execute("DELETE FROM journal WHERE step = ?", [step])?;
    if let Some(item) = &effects.veils {
        unveil(db, item, step)?;
    }
    if effects.strikes.is_some() {
        unstrike(db, step)?;
    }
    Ok(())
}

pub(super) fn veil(db: &Connection, item: &ItemRef, step: i64) -> Result<(), Fault> {
    let update = "UPDATE journal SET public = 0, veiled_by = ? WHERE about = ? AND public";
    db.execute(update, params![step, key(item)?])?;
    Ok(())
}

pub(super) fn unveil(db: &Connection, item: &ItemRef, step: i64) -> Result<(), Fault> {
    let update =
        "UPDATE journal SET public = 1, veiled_by = NULL WHERE veiled_by = ? AND about = ?";
    db.execute(update, params![step, key(item)?])?;
    Ok(())
}

pub(super) fn unstrike(db: &Connection, step: i64) -> Result<(), Fault> {
    db.execute("UPDATE journal SET struck_by = NULL WHERE struck_by = ?", [step])?;
    Ok(())
}

/// Finds a line in a backup: by its number and time, or by its subject if the GM wrote it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Trace {
    line: i64,
    at: i64,
    own: Option<String>,
    /// A checksum of the words that it has now, unless it has been removed.
    words: Option<u32>,
}

fn checksum(words: &str) -> u32 {
    let hash = Sha256::digest(words);
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

/// The lines that the GM has edited or removed. A backup may still hold their old words.
pub(crate) fn retracted(db: &Connection) -> Result<Vec<Trace>, Fault> {
    let mut select = db.prepare(
        r#"SELECT line, at, iif(about GLOB '{"line":*', about, NULL), iif(struck_by IS NULL, text, NULL)
           FROM journal WHERE reworded OR struck_by IS NOT NULL"#,
    )?;
    let traces = select.query_map([], |row| {
        let (line, at, own, words): (_, _, _, Option<String>) = row.try_into()?;
        Ok(Trace { line, at, own, words: words.as_deref().map(checksum) })
    })?;
    Ok(traces.collect::<Result<_, _>>()?)
}

/// Once a purge has listed the reworded lines, a later one need not.
pub(crate) fn forget_rewording(db: &Connection) -> Result<(), Fault> {
    db.execute("UPDATE journal SET reworded = 0 WHERE reworded", [])?;
    Ok(())
}

/// Deletes a backup's copies of retracted lines, unless they have the new words already.
pub(crate) fn erase_retracted(backup: &Connection, traces: &[Trace]) -> Result<(), Fault> {
    let mut select = backup
        .prepare("SELECT line, text FROM journal WHERE (line = ? AND at = ?) OR about = ?")?;
    for Trace { line, at, own, words } in traces {
        let found = select.query_map(params![line, at, own], |row| row.try_into())?;
        for (line, text) in found.collect::<Result<Vec<(i64, String)>, _>>()? {
            if *words != Some(checksum(&text)) {
                backup.execute("DELETE FROM journal WHERE line = ?", [line])?;
            }
        }
    }
    Ok(())
}

/// Deletes the lines about these items for good, and also every removed line that undo could have
/// brought back.
pub(crate) fn erase<'a>(
    db: &Connection,
    things: impl Iterator<Item = &'a ItemRef>,
) -> Result<(), Fault> {
    for item in things {
        db.execute("DELETE FROM journal WHERE about = ?", [key(item)?])?;
    }
    db.execute("DELETE FROM journal WHERE struck_by IS NOT NULL", [])?;
    Ok(())
}

/// The latest lines that the audience may read, oldest first.
pub(crate) fn tail(db: &Connection, audience: Audience) -> Result<Vec<LineView>, Fault> {
    let view = |line: Line| LineView { public: line.audience == Audience::Table, text: line.text };
    Ok(read(db, audience, None, Some(TAIL))?.into_iter().map(view).collect())
}

/// The lines that the audience may read, oldest first: all of them, or only those about one thing,
/// or only the last few.
pub(crate) fn read(
    db: &Connection,
    audience: Audience,
    about: Option<&ItemRef>,
    last: Option<u32>,
) -> Result<Vec<Line>, Fault> {
    Ok(read_saved(db, audience, about, last)?.into_iter().map(|saved| saved.line).collect())
}

/// The same as [`read`], with each line's number and fact.
pub(crate) fn read_saved(
    db: &Connection,
    audience: Audience,
    about: Option<&ItemRef>,
    last: Option<u32>,
) -> Result<Vec<SavedLine>, Fault> {
    let subject = if about.is_some() { "about = ?2" } else { "?2 IS NULL" };
    let sql = format!(
        "SELECT {COLUMNS} FROM journal WHERE (public OR ?1) AND struck_by IS NULL AND {subject}
         ORDER BY place DESC, line DESC LIMIT coalesce(?3, -1)"
    );
    let wanted = params![audience == Audience::Gm, about.map(key).transpose()?, last];
    let mut select = db.prepare_cached(&sql)?;
    let rows = select.query_map(wanted, |row| row.try_into())?;
    let mut lines = rows.map(|row| saved(row?)).collect::<Result<Vec<_>, Fault>>()?;
    lines.reverse();
    Ok(lines)
}

/// The line with this number, unless it has been removed.
pub(crate) fn find(db: &Connection, number: i64) -> Result<Option<Line>, Fault> {
    let select = format!("SELECT {COLUMNS} FROM journal WHERE line = ? AND struck_by IS NULL");
    let row = db.query_row(&select, [number], |row| row.try_into()).optional()?;
    Ok(row.map(saved).transpose()?.map(|saved| saved.line))
}

type Row = (i64, i64, bool, Option<String>, String, Option<String>);

fn saved((number, at, public, about, text, fact): Row) -> Result<SavedLine, Fault> {
    let about = about.as_deref().map(serde_json::from_str).transpose()?;
    let fact = fact.as_deref().map(serde_json::from_str).transpose()?;
    Ok(SavedLine {
        number,
        fact,
        line: Line { audience: Audience::of(public), text, about, at: Some(at) },
    })
}

/// Splits lines into evenings, at gaps of six hours. Only the given lines count, so private lines
/// cannot affect the table's evenings.
pub fn evenings(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    let at = |line: &Line| line.at.unwrap_or_default();
    lines.chunk_by(move |one, next| at(one).abs_diff(at(next)) < NIGHT)
}
