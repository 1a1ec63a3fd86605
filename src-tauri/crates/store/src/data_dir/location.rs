use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};
use obverse_rules::{Code, Refusal};

use super::relocate;
use crate::disk::names::canonical;

/// The data folder: campaigns, backups and settings.
#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

impl DataDir {
    /// `OBVERSE_HOME` if it is set, or else a folder in the system's place for local data.
    pub fn find() -> Result<Self, Refusal> {
        if let Some(chosen) = std::env::var_os("OBVERSE_HOME").filter(|path| !path.is_empty()) {
            return Ok(Self::at(chosen));
        }
        let usual = match cfg!(windows) {
            true => BaseDirs::new().map(|dirs| Self::on_windows(dirs.data_local_dir())),
            false => {
                ProjectDirs::from("", "", "Obverse").map(|dirs| Self::at(dirs.data_local_dir()))
            }
        };
        usual.ok_or_else(|| {
            Code::File.because("There is no home folder to save in. Set OBVERSE_HOME to a folder.")
        })
    }

    /// The data folder in this `%LOCALAPPDATA%`, with all that an earlier Obverse kept there.
    ///
    /// The installer owns `Obverse`, and the uninstaller may delete `app.obverse.desktop`, so it
    /// is in neither.
    pub fn on_windows(local_app_data: &Path) -> Self {
        let local = canonical(local_app_data);
        relocate::move_folder(
            Self::at(local.join("Obverse").join("data")),
            Self::at(local.join("Obverse Data")),
        )
    }

    /// A data folder at this path. It is made when something is first saved in it.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self(std::path::absolute(&folder).unwrap_or(folder))
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.0
    }

    /// The folder that new campaigns are saved in.
    pub fn campaigns(&self) -> PathBuf {
        self.0.join("campaigns")
    }

    /// The GM's library of Vis-a-Vis presets, a file each.
    pub fn presets(&self) -> PathBuf {
        self.0.join("presets")
    }

    pub(crate) fn deleted(&self) -> PathBuf {
        self.0.join("deleted")
    }

    /// Where one campaign's backups are kept.
    pub fn backups(&self, campaign_id: &str) -> PathBuf {
        self.0.join("backups").join(named_for(campaign_id))
    }

    pub(crate) fn seat_keys(&self, campaign_id: &str) -> PathBuf {
        self.0.join("seats").join(named_for(campaign_id) + ".json")
    }

    pub(crate) fn known_files(&self) -> PathBuf {
        self.0.join("backups").join("sightings.json")
    }

    /// The log file.
    pub fn log(&self) -> PathBuf {
        self.0.join("obverse.log")
    }

    pub(crate) fn preferences(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    pub(crate) fn backup_settings(&self) -> PathBuf {
        self.0.join("backups.json")
    }

    pub(crate) fn library_index(&self) -> PathBuf {
        self.0.join("library.json")
    }
}

/// The id comes from a file, so it is not trusted as a path.
pub(crate) fn named_for(campaign_id: &str) -> String {
    let digits = campaign_id.chars().filter(char::is_ascii_hexdigit);
    format!("campaign-{}", digits.take(32).collect::<String>())
}
