//! Changes to lines that are already in the journal, in the form that an undo step keeps them.

use obverse_rules::{ItemRef, Revision};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::journal;
use crate::disk::Fault;

/// A [`Revision`], with what it takes to undo and redo it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedRevision {
    Withdraw(ItemRef),
    WithdrawLatest(ItemRef),
    /// The line's fact goes with its old words.
    Reword {
        line: Address,
        before: String,
        after: String,
        #[serde(default)]
        fact: Option<String>,
    },
    Remove(Address),
}

/// Finds a line again. Redo writes an undo step's lines afresh, under new numbers, so those are known
/// by their place in their step.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Address {
    Number(i64),
    InStep { step: i64, place: i64 },
}

impl Address {
    fn of(db: &Connection, line: i64) -> Result<Self, Fault> {
        let (step, place): (Option<i64>, i64) = db.query_row(
            "SELECT step, (SELECT count(*) FROM journal WHERE step = own.step AND line < own.line)
             FROM journal AS own WHERE line = ?",
            [line],
            |row| row.try_into(),
        )?;
        Ok(step.map_or(Self::Number(line), |step| Self::InStep { step, place }))
    }

    fn number(&self, db: &Connection) -> Result<Option<i64>, Fault> {
        let find =
            "SELECT (SELECT line FROM journal WHERE step = ? ORDER BY line LIMIT 1 OFFSET ?)";
        match self {
            Self::Number(line) => Ok(Some(*line)),
            Self::InStep { step, place } => {
                Ok(db.query_row(find, [step, place], |row| row.get(0))?)
            }
        }
    }

    fn reword(&self, db: &Connection, text: &str, fact: Option<&str>) -> Result<(), Fault> {
        let update = "UPDATE journal SET text = ?, fact = ?, reworded = 1 WHERE line = ?";
        db.execute(update, params![text, fact, self.number(db)?])?;
        Ok(())
    }
}

impl SavedRevision {
    pub fn of(db: &Connection, revision: &Revision) -> Result<Self, Fault> {
        Ok(match revision.clone() {
            Revision::Withdraw(item) => Self::Withdraw(item),
            Revision::WithdrawLatest(item) => Self::WithdrawLatest(item),
            Revision::Remove { line } => Self::Remove(Address::of(db, line)?),
            Revision::Reword { line, text } => {
                let select = "SELECT text, fact FROM journal WHERE line = ?";
                let (before, fact) = db.query_row(select, [line], |row| row.try_into())?;
                Self::Reword { line: Address::of(db, line)?, before, after: text, fact }
            }
        })
    }

    pub fn write(&self, db: &Connection, step: i64) -> Result<(), Fault> {
        match self {
            Self::Withdraw(item) => return journal::veil(db, item, step),
            Self::Reword { line, after, .. } => return line.reword(db, after, None),
            Self::WithdrawLatest(item) => db.execute(
                "UPDATE journal SET public = 0, veiled_by = ?
                 WHERE public AND line = (SELECT max(line) FROM journal WHERE about = ?)",
                params![step, journal::key(item)?],
            )?,
            Self::Remove(line) => db.execute(
                "UPDATE journal SET struck_by = ? WHERE line = ?",
                params![step, line.number(db)?],
            )?,
        };
        Ok(())
    }

    /// The reverse of [`SavedRevision::write`].
    pub fn revert(&self, db: &Connection, step: i64) -> Result<(), Fault> {
        match self {
            Self::Withdraw(item) | Self::WithdrawLatest(item) => journal::unveil(db, item, step),
            Self::Reword { line, before, fact, .. } => line.reword(db, before, fact.as_deref()),
            Self::Remove(_) => journal::unstrike(db, step),
        }
    }

    /// Takes in more typing into the same line. Returns whether `next` was that.
    pub fn absorb(&mut self, next: &Self) -> bool {
        match (self, next) {
            (Self::Reword { line, after, .. }, Self::Reword { line: same, after: text, .. })
                if line == same =>
            {
                after.clone_from(text);
                true
            }
            _ => false,
        }
    }
}
