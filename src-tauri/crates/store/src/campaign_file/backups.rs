//! Automatic backups. Each is written on a thread of its own, in batches, so that play never waits
//! for one.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
    time::{Duration, UNIX_EPOCH},
};

use rusqlite::{OpenFlags, backup::StepResult};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    disk::{
        Draft, Fault, draft,
        names::{EXTENSION, campaigns_in},
    },
    tables::format,
};

const RECENT: usize = 10;
const DAILY: usize = 7;
const DAY: i64 = 24 * 60 * 60;
const EVERY: u64 = 10 * 60;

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

/// Backs up one open campaign.
pub(crate) struct BackupScheduler {
    campaign: PathBuf,
    pub folder: PathBuf,
    last: Option<i64>,
    running: Option<JoinHandle<Result<(), Fault>>>,
    /// Why the latest attempt failed.
    pub fault: Option<Fault>,
}

impl BackupScheduler {
    pub fn new(campaign: PathBuf, folder: PathBuf) -> Self {
        Self { campaign, folder, last: None, running: None, fault: None }
    }

    /// Starts a backup if none has been made since opening, or in the last ten minutes.
    pub fn start_if_due(&mut self, now: i64) {
        if self.running.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
        if self.running.is_some() || self.last.is_some_and(|last| last.abs_diff(now) < EVERY) {
            return;
        }
        self.last = Some(now);
        let (campaign, folder) = (self.campaign.clone(), self.folder.clone());
        let copier = thread::Builder::new().name("backup".into());
        match copier.spawn(move || back_up(&campaign, &folder, now)) {
            Ok(running) => self.running = Some(running),
            Err(error) => self.fault = Some(error.into()),
        }
    }

    pub fn wait(&mut self) {
        if let Some(Ok(result)) = self.running.take().map(JoinHandle::join) {
            self.fault = result.err();
        }
    }
}

impl Drop for BackupScheduler {
    fn drop(&mut self) {
        self.wait();
    }
}

/// Makes a backup, unless the campaign has not changed since the last. The name holds the time of
/// the backup and that of the last change.
fn back_up(campaign: &Path, folder: &Path, now: i64) -> Result<(), Fault> {
    let changed = fs::metadata(campaign)?.modified()?.duration_since(UNIX_EPOCH);
    let ending = format!("-{}.{}", changed.unwrap_or_default().as_micros(), EXTENSION);
    if dated(folder).first().is_some_and(|(_, name)| name.ends_with(&ending)) {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    for left in fs::read_dir(folder)?.flatten() {
        // Drafts are left behind if the app is killed in the middle of a backup.
        if left.file_name().to_string_lossy().starts_with(draft::PREFIX) {
            let _ = fs::remove_file(left.path());
        }
    }
    let draft = Draft::new_in(folder)?;
    copy_pages(campaign, draft.path())?;
    // The copy is checked, so that unnoticed damage does not push out the last good backups.
    format::check_whole(&format::connect(draft.path())?, draft.path())
        .map_err(|_| Fault::Other("the campaign fails its integrity check".into()))?;
    let name = folder.join(format!("{now}{ending}"));
    draft.replace(&name)?;
    prune(folder)
}

/// The campaign is locked only while a batch is read, and never while the copy is flushed.
fn copy_pages(campaign: &Path, draft: &Path) -> Result<(), Fault> {
    const BATCH: i32 = 8192;
    const PATIENCE: usize = 2_000;
    let from = format::open_to_read(campaign)?;
    let mut to = format::open(draft, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    to.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")?;
    let copying = rusqlite::backup::Backup::new(&from, &mut to)?;
    for _ in 0..PATIENCE {
        if copying.step(BATCH)? == StepResult::Done {
            return draft::flush(draft);
        }
        thread::sleep(Duration::from_millis(5));
    }
    Err(Fault::Other("the campaign was never still for long enough".into()))
}

/// Each backup's time and name, the newest first.
fn dated(folder: &Path) -> Vec<(i64, String)> {
    let names = campaigns_in(folder).filter_map(|path| {
        let name = path.file_name()?.to_str()?;
        Some((name.split_once('-')?.0.parse().ok()?, name.to_owned()))
    });
    let mut names: Vec<_> = names.collect();
    names.sort_by(|a, b| b.cmp(a));
    names
}

/// Deletes old backups. It keeps the ten latest, and the last of each of seven earlier days.
fn prune(folder: &Path) -> Result<(), Fault> {
    let mut days = BTreeSet::new();
    for (at, name) in dated(folder).into_iter().skip(RECENT) {
        if days.len() >= DAILY || !days.insert(at.div_euclid(DAY)) {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

pub(crate) fn list(folder: &Path) -> Vec<Backup> {
    let described = campaigns_in(folder).filter_map(|path| {
        let name = path.file_name()?.to_str()?.to_owned();
        let written = || fs::metadata(&path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok();
        let named = name.split_once('-').and_then(|(at, _)| at.parse().ok());
        let (holds, last_line) = peek(&path).ok().unzip();
        Some(Backup {
            at: named.or_else(|| written()?.as_secs().try_into().ok())?,
            name,
            holds,
            last_line: last_line.flatten(),
        })
    });
    let mut backups: Vec<Backup> = described.collect();
    backups.sort_by_cached_key(|backup| Reverse((backup.at, backup.name.clone())));
    backups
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
