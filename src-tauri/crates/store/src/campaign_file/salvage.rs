//! Saving a campaign whose file has failed, from memory, its backups and whatever is left of it.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use obverse_rules::Campaign;
use rusqlite::{Connection, hooks::Action, types::Value};

use super::{CampaignFile, copies};
use crate::{
    backups::owner::Owner,
    disk::{At, Fault, StoreError, Task, names::canonical},
    tables::{
        format, journal, pictures,
        snapshot::{self, Row, Snapshot},
        version::Version,
    },
};

/// A journal row by its number, or `None` where it has been deleted.
type Lines = BTreeMap<i64, Option<Row>>;

/// The journal's last lines at opening, and every line that has been written or changed since. With
/// any backup made since opening, they are the whole journal.
pub(super) struct TouchedLines {
    lines: Lines,
    /// Whether the journal had no other lines at opening.
    is_whole: bool,
    /// The rows that the transaction in hand has touched.
    pending: Arc<Mutex<BTreeSet<i64>>>,
}

impl TouchedLines {
    pub fn watch(db: &mut Connection) -> Result<Self, Fault> {
        let tail =
            snapshot::rows(db, &format!("journal ORDER BY line DESC LIMIT {}", journal::TAIL))?;
        let is_whole = tail.len() < journal::TAIL as usize;
        let numbered = |row: Row| match row.first() {
            Some(Value::Integer(line)) => Some((*line, Some(row))),
            _ => None,
        };
        let touched = Self {
            lines: tail.into_iter().filter_map(numbered).collect(),
            is_whole,
            pending: Arc::default(),
        };
        touched.follow(db)?;
        Ok(touched)
    }

    pub fn follow(&self, db: &mut Connection) -> Result<(), Fault> {
        let pending = self.pending.clone();
        Ok(db.update_hook(Some(move |_: Action, _: &str, table: &str, row: i64| {
            if table == "journal" {
                pending.lock().unwrap_or_else(PoisonError::into_inner).insert(row);
            }
        }))?)
    }

    /// Reads the rows that the transaction in hand has touched.
    pub fn read(&self, db: &Connection) -> Result<Lines, Fault> {
        let read = |line: i64| Ok((line, snapshot::line(db, line)?));
        self.take_pending().into_iter().map(read).collect()
    }

    pub fn keep(&mut self, mut lines: Lines) {
        // `append` would rebuild the whole map at each save.
        while let Some((number, row)) = lines.pop_first() {
            self.lines.insert(number, row);
        }
    }

    pub fn discard_pending(&self) {
        self.take_pending();
    }

    fn take_pending(&self) -> BTreeSet<i64> {
        std::mem::take(&mut self.pending.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl CampaignFile {
    /// Writes the campaign to another path under the same id, so that it keeps its backups and its
    /// phones' seats. What could not be brought is in the new file's notices.
    pub fn rescue(&self, campaign: &Campaign, path: &Path) -> Result<(), StoreError> {
        self.worker.settle();
        self.note_draft_in(path);
        if !self.is_readable(campaign) || copies::copy_exactly(&self.db, path).is_err() {
            let (snapshot, has_all_lines) = self.salvage(campaign).at(path)?;
            let lost = ["The undo history could not be rescued."]
                .into_iter()
                .chain((!has_all_lines).then_some(
                    "The journal may lack older lines, because no backup had them all.",
                ));
            format::set_json_meta(&snapshot.db, format::NOTICES, &lost.collect::<Vec<_>>())
                .at(path)?;
            copies::write(
                &snapshot,
                &|id| Ok(self.any_picture(id)),
                path,
                true,
                &Task::unwatched(),
            )?;
        }
        Owner::set(&self.backups, &canonical(path), self.version.saves);
        Ok(())
    }

    /// Makes sure that the campaign would survive being closed. If its file no longer holds it, it is
    /// written from memory as a backup.
    pub fn keep_safe(&mut self, campaign: &Campaign, now: i64) -> Result<(), StoreError> {
        let local = self.backups.local();
        // A file that is only read-only still holds it.
        if self.is_as_left() || self.reconnect(campaign).is_ok() {
            return Ok(());
        }
        self.worker.settle();
        self.note_saves();
        if local.is_up_to(self.version) {
            return Ok(());
        }
        let (snapshot, _) = self.salvage(campaign).at(&local.0)?;
        self.backups.keep(&snapshot, &|id| Ok(self.any_picture(id)), now).at(&local.0)
    }

    /// Whether the open connection still reads all of it, even if the path now leads elsewhere.
    fn is_readable(&self, campaign: &Campaign) -> bool {
        let is_intact = |id: &str| {
            pictures::read(&self.db, id)
                .is_ok_and(|bytes| bytes.is_none_or(|bytes| pictures::is_intact(id, &bytes)))
        };
        self.db.execute_batch("PRAGMA shrink_memory").is_ok()
            && self.is_in(&self.db, campaign).unwrap_or(false)
            && campaign.pictures().collect::<BTreeSet<_>>().into_iter().all(is_intact)
    }

    fn any_picture(&self, id: &str) -> Option<Vec<u8>> {
        self.backups.picture(id, pictures::read(&self.db, id).unwrap_or_default(), None)
    }

    /// The campaign as it was last saved, and whether that has the whole journal.
    pub(super) fn salvage(&self, campaign: &Campaign) -> Result<(Snapshot, bool), Fault> {
        let _ = self.db.execute_batch("PRAGMA shrink_memory");
        let is_ours = |snapshot: &Snapshot| {
            format::id(&snapshot.db).is_ok_and(|id| id == self.id())
                && Version::read(&snapshot.db)
                    .is_ok_and(|version| version.continues(self.opened, self.writer))
        };
        let backups =
            || self.backups.files().into_iter().filter_map(|path| Snapshot::read(&path).ok());
        let own = Snapshot::of(&self.db).ok().into_iter().chain(backups()).find(is_ours);
        let has_all_lines = own.is_some() || self.touched.is_whole;
        let base = match own.or_else(|| backups().find(|_| !has_all_lines)) {
            Some(base) => base,
            None => Snapshot::new(campaign, &[], &[])?,
        };
        let snapshot = base.purged(&self.marks)?;
        snapshot.set_campaign(campaign)?;
        for (number, row) in &self.touched.lines {
            snapshot.db.execute("DELETE FROM journal WHERE line = ?", [number])?;
            row.clone().map_or(Ok(()), |row| snapshot::put(&snapshot.db, "journal", row))?;
        }
        snapshot.forget_history()?;
        format::set_meta(&snapshot.db, "id", self.id())?;
        self.version.write(&snapshot.db)?;
        Ok((snapshot, has_all_lines))
    }
}
