//! Reading a campaign on another thread, or in another program, while it is being played.

use std::{
    cell::Cell,
    path::{Path, PathBuf},
};

use obverse_rules::{Audience, Campaign};

use super::{CampaignFile, copies};
use crate::{
    backups::{
        BackupFolder, BackupFolders,
        owner::{self, Owner},
    },
    data_dir::DataDir,
    disk::{At, Fault, StoreError, Task, names::canonical},
    tables::{
        format::{self, MIGRATIONS},
        journal::{self, SavedLine},
        pictures,
        snapshot::Snapshot,
        version::Version,
    },
};

/// Where a campaign's pictures are to be had: its file, or failing that its backups.
#[derive(Clone, Debug)]
pub struct PictureSource {
    path: PathBuf,
    backups: BackupFolders,
    is_backup: bool,
}

impl PictureSource {
    /// A picture's bytes, as they were added. The caller decides who may see it. It is an error if the
    /// file cannot be read, and no backup has the picture either.
    pub fn read(&self, id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let (own, fault) =
            match format::open_to_read(&self.path).and_then(|db| pictures::read(&db, id)) {
                Ok(own) => (own, None),
                Err(fault) => (None, Some(fault)),
            };
        let beside = self.is_backup.then(|| BackupFolder::around(&self.path));
        match (self.backups.picture(id, own, beside.as_ref()), fault) {
            (None, Some(fault)) => Err(fault.at(&self.path)),
            (best, _) => Ok(best),
        }
    }
}

/// A campaign's documents and journal, secrets included.
#[non_exhaustive]
pub struct Contents {
    pub campaign: Campaign,
    pub journal: Vec<SavedLine>,
    pub pictures: PictureSource,
}

/// A way to read a campaign once. It holds no lock, and can be sent to another thread.
pub struct Reader {
    pictures: PictureSource,
    /// What it would read, where the file cannot be relied on for that.
    salvaged: Option<Snapshot>,
    /// Whether the backups' purges apply to it. They do not to a copy that the GM made.
    is_own: bool,
}

impl Reader {
    /// Reads a campaign or a backup of any format, even one that another Obverse has open. The file
    /// is not changed.
    pub fn of(path: &Path, data_dir: &DataDir) -> Result<Self, StoreError> {
        let open = || {
            let path = canonical(path);
            format::recognise(&path, MIGRATIONS)?;
            // Connecting to write also rolls back a save that a crash cut off.
            let db = format::connect(&path)?;
            let backups = BackupFolders::of(data_dir, &format::id(&db)?);
            let is_backup = format::meta(&db, format::IS_BACKUP)?.is_some()
                || BackupFolders::is_among_backups(&path);
            let is_own = is_backup || !owner::is_copy(&backups, &path, Version::read(&db)?.saves);
            format::check_length(&db, &path)?;
            Ok::<_, Fault>(Self {
                pictures: PictureSource { path, backups, is_backup },
                salvaged: None,
                is_own,
            })
        };
        open().at(path)
    }

    pub(crate) fn snapshot(self) -> Result<(Snapshot, PictureSource), StoreError> {
        let Self { pictures, salvaged, is_own } = self;
        let PictureSource { path, backups, is_backup } = &pictures;
        let read = || {
            let snapshot = salvaged.map_or_else(|| Snapshot::read(path), Ok)?;
            let beside = is_backup.then(|| BackupFolder::around(path));
            snapshot.purged(&if is_own { backups.marks(beside.as_ref()) } else { Vec::new() })
        };
        Ok((read().at(path)?, pictures))
    }

    /// Reads the documents and the journal as they are at one moment.
    pub fn contents(self) -> Result<Contents, StoreError> {
        let (snapshot, pictures) = self.snapshot()?;
        let campaign = snapshot.campaign().at(&pictures.path)?;
        let journal =
            journal::read_saved(&snapshot.db, Audience::Gm, None, None).at(&pictures.path)?;
        Ok(Contents { campaign, journal, pictures })
    }

    /// Saves a copy as a separate campaign, with no undo history. It replaces any file that is not
    /// in use.
    pub fn save_copy(self, path: &Path, task: &Task) -> Result<(), StoreError> {
        let (snapshot, pictures) = self.snapshot()?;
        format::give_new_id(&snapshot.db).at(path)?;
        let unread = Cell::new(None);
        let source = |id: &str| {
            pictures.read(id).map_err(|error| unread.set(Some(error))).map_err(|()| Fault::Locked)
        };
        copies::write(&snapshot, &source, path, true, task)
            .map_err(|error| unread.take().unwrap_or(error))
    }
}

impl CampaignFile {
    /// A reader of the campaign as it will be by the time that it reads. If the file has failed, it
    /// reads what a rescue would bring.
    pub fn reader(&self, campaign: &Campaign) -> Result<Reader, StoreError> {
        let salvaged =
            (!self.is_as_left()).then(|| self.salvage(campaign)).transpose().at(&self.path)?;
        Ok(Reader {
            pictures: self.picture_source(),
            salvaged: salvaged.map(|(snapshot, _)| snapshot),
            is_own: true,
        })
    }

    /// The same as [`Reader::contents`], on this thread.
    pub fn contents(&self, campaign: &Campaign) -> Result<Contents, StoreError> {
        if !self.is_as_left() {
            return self.reader(campaign)?.contents();
        }
        Ok(Contents {
            campaign: campaign.clone(),
            journal: self.saved_lines(None, None)?,
            pictures: self.picture_source(),
        })
    }

    /// The campaign's pictures, for reading on another thread.
    pub fn picture_source(&self) -> PictureSource {
        PictureSource { path: self.path.clone(), backups: self.backups.clone(), is_backup: false }
    }

    /// Saves a copy as a separate campaign, with no undo history. It replaces any file that is not
    /// in use.
    pub fn save_copy(&self, path: &Path) -> Result<(), StoreError> {
        self.note_draft_in(path);
        let salvaged = Some(Snapshot::of(&self.db).at(&self.path)?);
        Reader { pictures: self.picture_source(), salvaged, is_own: true }
            .save_copy(path, &Task::unwatched())
    }

    /// Call it before writing any of the campaign to this path. If the program is killed meanwhile, a
    /// later purge then finds the draft.
    pub fn note_draft_in(&self, path: &Path) {
        let folder = std::path::absolute(path).ok().map(|path| path.with_file_name(""));
        Owner::update(&self.backups, |owner| owner.draft_folders.extend(folder));
    }
}
