//! The campaigns a GM can choose from: those in the data folder, and those opened from elsewhere.

mod copying;
mod entry;
mod recovery;
mod secret_copies;

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

use obverse_rules::{Campaign, Code, Fact, Line, Refusal};
use same_file::is_same_file;
use serde::Serialize;
use ts_rs::TS;

pub use self::{entry::Entry, recovery::Trouble};
use crate::{
    backups::{
        BackupFolders,
        owner::{self, Owner},
    },
    campaign_file::copies,
    data_dir::{DataDir, LibraryIndex},
    disk::{
        At, Lock, StoreError, draft,
        names::{campaigns_in, canonical, free_path, numbered, safe_name, stem},
    },
    tables::format,
};

/// The library's campaigns, and those that were deleted from it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Listing {
    pub folder: String,
    /// The most recently used first.
    pub campaigns: Vec<Entry>,
    pub deleted: Vec<Entry>,
}

/// Lists, makes, copies, renames and deletes campaign files.
#[derive(Clone)]
pub struct Library {
    data_dir: DataDir,
}

impl Library {
    /// The library of this data folder.
    pub fn new(data_dir: DataDir) -> Self {
        Self { data_dir }
    }

    /// The data folder that it is in.
    pub fn data_dir(&self) -> &DataDir {
        &self.data_dir
    }

    /// Reads the list afresh from the disk.
    pub fn list(&self) -> Listing {
        let index = LibraryIndex::load(&self.data_dir);
        let folder = canonical(&self.data_dir.campaigns());
        let entries = |paths: BTreeSet<PathBuf>| {
            let read = |path: &PathBuf| Entry::read(path, index.opened.get(path).copied(), &folder);
            let mut entries: Vec<Entry> = paths.iter().map(read).collect();
            entries.sort_by_key(|entry| std::cmp::Reverse(entry.used));
            entries
        };
        // A campaign on an unplugged drive stays listed. One that is gone from our own folder does
        // not.
        let elsewhere = index.opened.keys().filter(|path| path.parent() != Some(&folder));
        Listing {
            folder: folder.display().to_string(),
            campaigns: entries(campaigns_in(&folder).chain(elsewhere.cloned()).collect()),
            deleted: entries(campaigns_in(&self.data_dir.deleted()).collect()),
        }
    }

    /// Makes an empty campaign and returns its file.
    pub fn create(&self, title: &str) -> Result<PathBuf, Refusal> {
        self.add(&Campaign::new(title)?, &[])
    }

    /// Saves a campaign as a new file, and returns that.
    pub fn add(&self, campaign: &Campaign, journal: &[Line]) -> Result<PathBuf, Refusal> {
        self.add_with_facts(campaign, journal, &[])
    }

    /// The same as [`Library::add`], with the fact behind each line.
    pub fn add_with_facts(
        &self,
        campaign: &Campaign,
        journal: &[Line],
        facts: &[Option<Fact>],
    ) -> Result<PathBuf, Refusal> {
        let path = free_path(&self.data_dir.campaigns(), campaign.title())?;
        copies::create(&path, campaign, journal, facts)?;
        Ok(path)
    }

    /// Names a file in the data folder after its title. A file elsewhere keeps its name.
    pub fn name_after(&self, path: &Path, title: &str) -> Result<(), StoreError> {
        let folder = canonical(&self.data_dir.campaigns());
        if path.parent() != Some(&folder) {
            return Ok(());
        }
        // Where case is ignored, "harbour" is free for the file that is now "Harbour".
        let is_free = |name: &PathBuf| !name.exists() || is_same_file(name, path).unwrap_or(false);
        match numbered(&folder, &safe_name(title)).find(is_free) {
            Some(to) if to != path => self.move_file(path, &to),
            _ => Ok(()),
        }
    }

    /// Moves a campaign among the deleted ones, from where it can be restored.
    pub fn delete(&self, path: &Path) -> Result<(), Refusal> {
        listed(&self.list().campaigns, path)?;
        let to = free_path(&self.data_dir.deleted(), &stem(path))?;
        self.move_file(path, &to)?;
        LibraryIndex::update(&self.data_dir, |index| index.origins.insert(to, path.to_owned()));
        Ok(())
    }

    /// Puts a deleted campaign back where it was, or in the data folder if that place is gone.
    pub fn restore(&self, path: &Path) -> Result<(), Refusal> {
        listed(&self.list().deleted, path)?;
        let origin = LibraryIndex::load(&self.data_dir).origins.remove(path);
        let to = match origin {
            Some(origin) if !origin.exists() && origin.parent().is_some_and(Path::is_dir) => origin,
            _ => free_path(&self.data_dir.campaigns(), &stem(path))?,
        };
        self.move_file(path, &to)?;
        self.note_opened(&to);
        Ok(())
    }

    /// Removes a deleted campaign for good. Its backups go too, unless another file with the same
    /// id shares them.
    pub fn erase(&self, path: &Path) -> Result<(), Refusal> {
        let Listing { campaigns, deleted, .. } = self.list();
        listed(&deleted, path)?;
        let id = format::id_at(path);
        fs::remove_file(path).at(path)?;
        if let Some(id) = id {
            let backups = BackupFolders::of(&self.data_dir, &id);
            let shares_them =
                |other: &Entry| format::id_at(Path::new(&other.path)).as_ref() == Some(&id);
            if !owner::is_elsewhere(&backups, path)
                && !campaigns.iter().chain(&deleted).any(shares_them)
            {
                backups.erase();
                let _ = fs::remove_file(self.data_dir.seat_keys(&id));
            }
        }
        self.forget(path);
        Ok(())
    }

    /// Takes a file off the list without touching it.
    pub fn forget(&self, path: &Path) {
        LibraryIndex::update(&self.data_dir, |index| index.forget(path));
    }

    /// Records that a file was opened just now, which also puts it on the list.
    pub fn note_opened(&self, path: &Path) {
        let now = entry::milliseconds(std::time::SystemTime::now());
        LibraryIndex::update(&self.data_dir, |index| index.opened.insert(canonical(path), now));
    }

    /// The campaign whose laptop was being passed round when the app last ran.
    pub fn passed(&self) -> Option<PathBuf> {
        LibraryIndex::load(&self.data_dir).passed
    }

    /// Records whose laptop is being passed round, or that none is.
    pub fn note_passed(&self, path: Option<&Path>) {
        LibraryIndex::update(&self.data_dir, |index| index.passed = path.map(Into::into));
    }

    fn move_file(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        let _lock = Lock::take(from).at(from)?;
        format::roll_back(from);
        let backups = format::id_at(from).map(|id| BackupFolders::of(&self.data_dir, &id));
        let owned = backups.filter(|backups| Owner::load(backups).is_at(from));
        match fs::rename(from, to) {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                // The copy is on the disk before the original goes.
                fs::copy(from, to).at(from)?;
                draft::flush(to).at(to)?;
                draft::flush_folder_of(to);
                fs::remove_file(from).at(from)?;
            }
            renamed => renamed.at(from)?,
        }
        draft::flush_folder_of(to);
        if let Some(backups) = owned {
            Owner::update(&backups, |owner| owner.path = Some(canonical(to)));
        }
        self.forget(from);
        Ok(())
    }
}

fn listed(entries: &[Entry], path: &Path) -> Result<(), Refusal> {
    if entries.iter().any(|entry| Path::new(&entry.path) == path) {
        return Ok(());
    }
    Code::NotFound.refuse(format!("“{}” is not in that list. Choose one that is.", path.display()))
}
