//! Opening, closing, copying and deleting campaigns from the library.

use std::{
    path::{Path, PathBuf},
    thread,
};

use obverse_rules::{Action, Refusal, Viewer};
use obverse_store::Library;
use same_file::is_same_file;
use serde::Deserialize;
use ts_rs::TS;

use super::{Desk, sample};
use crate::session::{OpenCampaign, Request};

/// Something to do in the library of campaigns.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum LibraryRequest {
    /// Makes a campaign and opens it.
    Create {
        title: String,
    },
    /// Makes a sample campaign and opens it.
    Sample,
    Open {
        path: PathBuf,
    },
    /// Opens a copy of a file that will not open, or of one of its backups.
    Recover {
        path: PathBuf,
        backup: Option<String>,
    },
    /// Goes back to the library.
    Close,
    Rename {
        path: PathBuf,
        title: String,
    },
    Duplicate {
        path: PathBuf,
    },
    Delete {
        path: PathBuf,
    },
    Restore {
        path: PathBuf,
    },
    /// Removes a deleted campaign for good.
    Erase {
        path: PathBuf,
    },
    /// Takes a file that lives elsewhere off the list.
    Forget {
        path: PathBuf,
    },
}

impl Desk {
    /// Carries out a library request, unless others can see the screen.
    pub fn manage(&mut self, request: LibraryRequest) -> Result<(), Refusal> {
        self.must_be_private()?;
        if !matches!(request, LibraryRequest::Close) {
            self.trouble = None;
        }
        match request {
            LibraryRequest::Create { title } => self.open(&self.library.create(&title)?)?,
            LibraryRequest::Sample => self.open(&sample::create(&self.library)?)?,
            LibraryRequest::Open { path } => self.open_or_explain(&path)?,
            LibraryRequest::Recover { path, backup } => {
                self.open(&self.library.recover(&path, backup.as_deref())?)?
            }
            LibraryRequest::Close => self.close()?,
            LibraryRequest::Rename { path, title } => self.rename(&path, title)?,
            LibraryRequest::Duplicate { path } => drop(self.library.duplicate(&path)?),
            LibraryRequest::Delete { path } => self.library.delete(&path)?,
            LibraryRequest::Restore { path } => self.library.restore(&path)?,
            LibraryRequest::Erase { path } => self.library.erase(&path)?,
            LibraryRequest::Forget { path } => self.library.forget(&path),
        }
        Ok(())
    }

    /// Lets go of the campaign because the program is ending, which cannot be refused.
    pub(crate) fn shut(&mut self) {
        let _ = self.close();
        self.session = None;
    }

    fn close(&mut self) -> Result<(), Refusal> {
        self.session.as_mut().map(OpenCampaign::prepare_to_close).transpose()?;
        self.session = None;
        Ok(())
    }

    pub(super) fn open(&mut self, path: &Path) -> Result<(), Refusal> {
        self.session.as_mut().map(OpenCampaign::prepare_to_close).transpose()?;
        self.switch_to(path)
    }

    /// Opens a file in place of a campaign that is already safe.
    pub(super) fn switch_to(&mut self, path: &Path) -> Result<(), Refusal> {
        let session = OpenCampaign::open_with(path, self.library.data_dir(), &self.tasks)?;
        self.library.note_opened(session.path());
        // If no thread starts, each note is parsed when it is first needed.
        let campaign = session.campaign().clone();
        let _ = thread::Builder::new().name("notes".into()).spawn(move || campaign.parse_notes());
        (self.session, self.invitation) = (Some(session), None);
        self.note_passed();
        Ok(())
    }

    /// Opens a file. If that fails, the library shows why, and offers its backups.
    pub(super) fn open_or_explain(&mut self, path: &Path) -> Result<(), Refusal> {
        let is_this_file = |session: &&OpenCampaign| {
            path == session.path() || is_same_file(path, session.path()).unwrap_or(false)
        };
        match self.session.as_ref().filter(is_this_file).map(OpenCampaign::failure) {
            Some(None) => return Ok(()),
            Some(Some(_)) => self.close()?,
            None => {}
        }
        let opened = match Library::is_backup(path) {
            true => self.library.restore_backup(path).and_then(|restored| self.open(&restored)),
            false => self.open(path),
        };
        let Err(why) = opened else {
            return Ok(());
        };
        self.trouble = Some(self.library.trouble(path, why.clone()));
        self.session.as_ref().map_or(Ok(()), |_| Err(why))
    }

    fn rename(&self, path: &Path, title: String) -> Result<(), Refusal> {
        let mut session = OpenCampaign::open(path, self.library.data_dir())?;
        session.carry_out(Request::by(Viewer::Gm, Action::RenameCampaign { title }))?;
        let title = session.campaign().title().to_owned();
        drop(session);
        Ok(self.library.name_after(path, &title)?)
    }
}
