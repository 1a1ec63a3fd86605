//! Repeating a campaign's purges on its backups. It keeps no state: a backup is done once it has
//! every mark, so whatever was cut short is finished by the next call.

use std::path::Path;

use super::{BackupFolder, folder::files_in};
use crate::{
    disk::{Fault, Task, draft},
    tables::{
        format, pictures,
        purges::{self, Mark},
        snapshot::Snapshot,
    },
};

impl BackupFolder {
    /// Leaves no byte of what these purges destroyed. A backup that is too damaged to purge is
    /// deleted, and counted in `deleted`.
    pub(super) fn scrub(
        &self,
        id: &str,
        marks: &[Mark],
        task: &Task,
        deleted: &mut usize,
    ) -> Result<(), Fault> {
        draft::sweep(&self.0)?;
        draft::sweep(&self.pictures())?;
        if marks.is_empty() {
            return Ok(());
        }
        let mut result = marks.iter().try_for_each(|mark| self.keep_mark(mark));
        let backups = self.files();
        for (done, backup) in backups.iter().enumerate() {
            task.go_on(done, backups.len())?;
            // One that fails must not hold up the others.
            result = result.and(match read_if_due(backup, id, marks) {
                Ok(due) => due.map_or(Ok(()), |snapshot| self.rewrite(backup, &snapshot)),
                Err(Fault::Damaged(_) | Fault::Newer) => {
                    draft::remove(backup).map(|()| *deleted += 1)
                }
                Err(fault) => Err(fault),
            });
        }
        result?;
        let is_journal = |path: &Path| path.to_string_lossy().ends_with("-journal");
        files_in(&self.0)
            .filter(|path| is_journal(path))
            .try_for_each(|path| draft::remove(&path))?;
        self.drop_unused_pictures()
    }

    fn rewrite(&self, backup: &Path, purged: &Snapshot) -> Result<(), Fault> {
        let name = backup.file_name().unwrap_or_default().to_string_lossy();
        // Format 1's backups hold their own pictures.
        let inside =
            |id: &str| Ok(pictures::read(&format::open_to_read(backup)?, id).unwrap_or_default());
        self.write(&name, purged, &inside, &Task::unwatched())
    }
}

/// The backup as it should be, unless it already is. Another campaign's file is left alone.
fn read_if_due(backup: &Path, id: &str, marks: &[Mark]) -> Result<Option<Snapshot>, Fault> {
    // Connecting to write also rolls back a purge that format 1 left half done.
    let db = format::connect(backup)?;
    if format::id(&db)? != id
        || (purges::lacking(&db, marks)?.is_empty() && !purges::is_pending(&db)?)
    {
        return Ok(None);
    }
    format::check_whole(&db, backup)?;
    Ok(Some(Snapshot::of(&db)?.purged(marks)?))
}
