//! An open campaign's backups and purges, and what the GM is told of them.

use std::path::PathBuf;

use obverse_rules::{Code, Refusal};

use super::CampaignFile;
use crate::{
    backups::{Backup, BackupFolders},
    disk::{At, StoreError},
    tables::{format, purges},
};

impl CampaignFile {
    /// Starts a backup if one is due. Call it on opening; every save calls it too.
    pub fn back_up(&mut self, now: i64) {
        self.worker.note_save(self.version, now);
        self.histories.gm.trouble = self.trouble();
    }

    /// Starts a backup, unless nothing has changed since the last. Any purge that is pending is tried
    /// again first.
    pub fn back_up_now(&mut self, now: i64) {
        self.worker.scrub(self.marks.clone());
        self.worker.note_save(self.version, now);
        self.worker.back_up_now();
    }

    /// Lists the backups, the newest first. It waits for one that is under way.
    pub fn backups(&mut self) -> Vec<Backup> {
        self.worker.settle();
        self.backups.list()
    }

    /// The campaign's backups, for reading on another thread.
    pub fn backup_folders(&self) -> BackupFolders {
        self.backups.clone()
    }

    /// The file of a listed backup, unless it may hold secrets that have been destroyed.
    pub fn backup(&mut self, name: &str) -> Result<PathBuf, Refusal> {
        self.finish_purges(false);
        if let Some(trouble) = self.worker.local_purge_trouble() {
            return Code::File.refuse(trouble);
        }
        let gone =
            || Code::NotFound.because("That backup has made way for newer ones. Choose another.");
        self.backups.file(name).ok_or_else(gone)
    }

    /// Finishes what purges have left to do. The secrets are already out of play, so a failure only
    /// warns the GM, and is tried again.
    pub(super) fn finish_purges(&mut self, is_new: bool) {
        if is_new || self.unrewritten.is_some() {
            self.unrewritten = match purges::is_pending(&self.db) {
                Ok(true) => self.transact(|db, _| purges::rewrite_tables(db)).err(),
                pending => pending.err(),
            };
        }
        let must_wait = !self.tasks.has_listener() && !self.marks.is_empty();
        if is_new || (must_wait && self.worker.has_unfinished_purge()) {
            self.worker.scrub(self.marks.clone());
            if must_wait {
                self.worker.settle();
            }
        }
        self.histories.gm.trouble = self.trouble();
    }

    /// What is wrong with the file or its backups, short of stopping play.
    pub fn trouble(&self) -> Option<String> {
        let in_file = self.unrewritten.as_ref().map(|fault| {
            format!("Traces of the destroyed SECRETs may remain, because this campaign {fault} Obverse tries again at every save.")
        });
        in_file.or_else(|| self.worker.trouble())
    }

    /// What the GM should read once.
    pub fn notices(&self) -> Vec<String> {
        self.notices.iter().cloned().chain(self.worker.notices()).collect()
    }

    /// Forgets the notices. Call [`CampaignFile::check_unchanged`] first.
    pub fn dismiss_notices(&mut self) -> Result<(), StoreError> {
        self.notices.clear();
        self.worker.dismiss_notices();
        self.transact(|db, _| format::clear_meta(db, format::NOTICES)).at(&self.path)
    }
}
