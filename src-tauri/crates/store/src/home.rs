use std::path::PathBuf;

use directories::ProjectDirs;
use obverse_rules::{Code, Refusal};

/// The data folder: campaigns, backups and settings.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `OBVERSE_HOME` if it is set, or else the system's folder for local data.
    pub fn find() -> Result<Self, Refusal> {
        let chosen = std::env::var_os("OBVERSE_HOME").filter(|path| !path.is_empty());
        let usual = || ProjectDirs::from("", "", "Obverse").map(|d| d.data_local_dir().into());
        chosen
            .map(PathBuf::from)
            .or_else(usual)
            .map(Self::at)
            .ok_or_else(|| {
                Code::File
                    .because("There is no home folder to save in. Set OBVERSE_HOME to a folder.")
            })
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self(std::path::absolute(&folder).unwrap_or(folder))
    }

    pub fn campaigns(&self) -> PathBuf {
        self.0.join("campaigns")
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

    pub(crate) fn sightings(&self) -> PathBuf {
        self.0.join("backups").join("sightings.json")
    }

    pub fn log(&self) -> PathBuf {
        self.0.join("obverse.log")
    }

    pub(crate) fn preferences(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    pub(crate) fn library_index(&self) -> PathBuf {
        self.0.join("library.json")
    }
}

/// The id comes from a file, so it is not trusted as a path.
fn named_for(campaign_id: &str) -> String {
    let digits = campaign_id.chars().filter(char::is_ascii_hexdigit);
    format!("campaign-{}", digits.take(32).collect::<String>())
}
