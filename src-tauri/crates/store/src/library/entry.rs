use std::{
    fs,
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use serde::Serialize;
use ts_rs::TS;

use crate::{
    disk::{Fault, names::stem},
    tables::format,
};

/// A campaign as the library lists it. Nothing here is secret: players may be looking.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Entry {
    pub path: String,
    pub title: String,
    pub players: Vec<String>,
    /// When it was last opened or changed, in milliseconds since 1970.
    pub used: u64,
    /// Whether it lives outside the data folder.
    pub elsewhere: bool,
    /// Why it cannot be opened, if that shows already.
    pub problem: Option<String>,
}

impl Entry {
    pub(super) fn read(path: &Path, opened: Option<u64>, folder: &Path) -> Self {
        let changed = fs::metadata(path).and_then(|file| file.modified()).map(milliseconds);
        let problem = format::recognise(path, format::MIGRATIONS).err();
        // A file that a crash left half written is sound, but cannot be read until opening it has
        // rolled the write back.
        let contents = problem.is_none().then(|| peek(path).ok()).flatten();
        let (title, players) = contents.unwrap_or_else(|| (stem(path), Vec::new()));
        Self {
            path: path.display().to_string(),
            title,
            players,
            used: opened.max(changed.ok()).unwrap_or_default(),
            elsewhere: path.parent() != Some(folder),
            problem: problem.map(|fault| format!("This file {fault}")),
        }
    }
}

fn peek(path: &Path) -> Result<(String, Vec<String>), Fault> {
    let db = format::open_to_read(path)?;
    let title = "SELECT body ->> '$.header.title' FROM documents WHERE kind = 'header'";
    let players = "SELECT body ->> '$.player.name' FROM documents
                   WHERE kind = 'player' AND NOT body ->> '$.player.gone' ORDER BY rank";
    let title = db.query_row(title, [], |row| row.get(0))?;
    let players =
        db.prepare(players)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok((title, players))
}

pub(super) fn milliseconds(time: SystemTime) -> u64 {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_millis().try_into().unwrap_or(u64::MAX)
}
