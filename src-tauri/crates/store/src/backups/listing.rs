//! The names of backups, their order, and what the GM is shown of each.

use std::{
    cmp::Reverse,
    fmt, fs,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    disk::{
        Fault,
        names::{EXTENSION, campaigns_in, stem},
    },
    tables::format,
};

/// A backup, as it is listed.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct Backup {
    pub name: String,
    /// Seconds since 1970.
    pub at: i64,
    /// "4 players, 3 clocks". Null if it cannot be read.
    pub holds: Option<String>,
    /// Its latest public journal line.
    pub last_line: Option<String>,
}

/// An automatic backup's name. The number gives the order, since the clock may be wrong. Format 1's
/// backups have none, and count as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub number: u64,
    pub at: i64,
}

impl Name {
    pub fn of(path: &Path) -> Option<Self> {
        let stem = stem(path);
        let (at, rest) = stem.rsplit_once('-')?;
        let number = rest.strip_prefix('n').map_or(Some(0), |number| number.parse().ok())?;
        Some(Self { number, at: at.parse().ok()? })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-n{}.{EXTENSION}", self.at, self.number)
    }
}

/// The campaign files in a folder, the newest first, and those with other names last.
pub(super) fn in_order(folder: &Path) -> Vec<(Option<Name>, PathBuf)> {
    let mut files: Vec<_> = campaigns_in(folder).map(|path| (Name::of(&path), path)).collect();
    files.sort_by_cached_key(|file| Reverse(file.clone()));
    files
}

pub(super) fn describe(path: &Path) -> Option<Backup> {
    let written = || fs::metadata(path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok();
    let (holds, last_line) = peek(path).ok().unzip();
    Some(Backup {
        at: Name::of(path).map(|name| name.at).or_else(|| written()?.as_secs().try_into().ok())?,
        name: path.file_name()?.to_str()?.to_owned(),
        holds,
        last_line: last_line.flatten(),
    })
}

fn peek(path: &Path) -> Result<(String, Option<String>), Fault> {
    let db = format::open_to_read(path)?;
    let holds = "SELECT coalesce(group_concat(n || ' ' || noun || iif(n = 1, '', 's'), ', '), 'Nothing yet')
                 FROM (SELECT iif(kind = 'sheet', 'character', kind) AS noun, count(*) AS n FROM documents
                       WHERE kind NOT IN ('header', 'room', 'preset') GROUP BY kind)";
    let last_line =
        "SELECT (SELECT text FROM journal WHERE public AND struck_by IS NULL ORDER BY line DESC)";
    Ok((db.query_row(holds, [], |row| row.get(0))?, db.query_row(last_line, [], |row| row.get(0))?))
}
