//! One folder of a campaign's backups. Each backup is a campaign file without pictures or undo
//! history. The pictures are in `pictures`, once each, and the marks of purges are in `purges`.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use super::listing::{self, Name};
use crate::{
    disk::{Draft, Fault, Task, draft},
    tables::{format, pictures, purges::Mark, snapshot::Snapshot, version::Version},
};

const RECENT: usize = 10;
const DAILY: usize = 7;
const DAY: i64 = 24 * 60 * 60;

/// Gives a picture's bytes by its id.
pub(crate) type Pictures<'a> = &'a dyn Fn(&str) -> Result<Option<Vec<u8>>, Fault>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BackupFolder(pub PathBuf);

impl BackupFolder {
    /// The folder that holds this backup.
    pub fn around(backup: &Path) -> Self {
        Self(backup.with_file_name(""))
    }

    /// Its backups, the newest first.
    pub fn files(&self) -> Vec<PathBuf> {
        listing::in_order(&self.0).into_iter().map(|(_, path)| path).collect()
    }

    /// Whether its newest backup is of this save.
    pub fn is_up_to(&self, version: Version) -> bool {
        let newest = listing::in_order(&self.0).into_iter().find(|(name, _)| name.is_some());
        let read = |path: &Path| Version::read(&format::open_to_read(path)?);
        newest.is_some_and(|(_, path)| read(&path).is_ok_and(|held| held == version))
    }

    /// Writes a backup under this name. Its pictures go first, so that no backup lacks them.
    pub fn write(
        &self,
        name: &str,
        snapshot: &Snapshot,
        source: Pictures,
        task: &Task,
    ) -> Result<(), Fault> {
        fs::create_dir_all(self.pictures())?;
        let mut new = pictures::named(&snapshot.db)?;
        new.retain(|id| !self.pictures().join(id).exists());
        for (done, id) in new.iter().enumerate() {
            task.go_on(done, new.len())?;
            if let Some(bytes) = source(id)? {
                draft::write(&self.pictures().join(id), &bytes)?;
            }
        }
        format::drop_indexes(&snapshot.db)?;
        format::set_meta(&snapshot.db, format::IS_BACKUP, "")?;
        let draft = Draft::new_in(&self.0)?;
        format::copy_into(&snapshot.db, draft.path())?;
        draft.replace(&self.0.join(name))
    }

    /// Deletes old backups. It keeps the ten latest, and the last of each of seven earlier days.
    pub fn prune(&self) -> Result<(), Fault> {
        let dated =
            listing::in_order(&self.0).into_iter().filter_map(|(name, path)| Some((name?, path)));
        let mut days = BTreeSet::new();
        for (Name { at, .. }, path) in dated.skip(RECENT) {
            if days.len() >= DAILY || !days.insert(at.div_euclid(DAY)) {
                draft::remove(&path)?;
            }
        }
        // While a backup cannot be read, any picture might be one of its own.
        let _ = self.drop_unused_pictures();
        Ok(())
    }

    pub fn pictures(&self) -> PathBuf {
        self.0.join("pictures")
    }

    /// A picture from the shared folder, or else from a backup that holds its own.
    pub fn copies_of(&self, id: &str) -> impl Iterator<Item = Vec<u8>> {
        let inside =
            move |path: PathBuf| pictures::read(&format::open_to_read(&path).ok()?, id).ok()?;
        // The id may come from a phone, and must not lead out of the folder.
        let is_id = id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let shared = is_id.then(|| fs::read(self.pictures().join(id)).ok()).flatten();
        shared.into_iter().chain(std::iter::once(self).flat_map(Self::files).filter_map(inside))
    }

    pub fn drop_unused_pictures(&self) -> Result<(), Fault> {
        let mut unused: BTreeSet<_> = files_in(&self.pictures()).collect();
        for backup in self.files() {
            if unused.is_empty() {
                break;
            }
            for id in pictures::named(&format::open_to_read(&backup)?)? {
                unused.remove(&self.pictures().join(id));
            }
        }
        unused.iter().try_for_each(|path| draft::remove(path))
    }

    fn mark_file(&self, mark: &Mark) -> PathBuf {
        self.0.join("purges").join(format!("{}.json", mark.id))
    }

    pub fn marks(&self) -> Vec<Mark> {
        let read = |path: PathBuf| serde_json::from_slice(&fs::read(path).ok()?).ok();
        let files = files_in(&self.0.join("purges"));
        files
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
            .filter_map(read)
            .collect()
    }

    pub fn keep_mark(&self, mark: &Mark) -> Result<(), Fault> {
        let path = self.mark_file(mark);
        if !path.exists() {
            fs::create_dir_all(path.with_file_name(""))?;
            draft::write(&path, &serde_json::to_vec(mark)?)?;
        }
        Ok(())
    }

    /// Removes the mark of a purge that could not be saved, and so did not happen.
    pub fn withdraw_mark(&self, mark: &Mark) {
        let _ = draft::remove(&self.mark_file(mark));
    }
}

pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path())
}
