//! What is remembered about this computer and its room, whichever campaign is open.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::DataDir;
use crate::disk::{StoreError, json_file};

/// A window's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Contrast,
}

/// How the display is drawn. Anyone may know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Look {
    pub theme: Theme,
    /// The percentage of each edge to leave empty, for a television that crops.
    pub margin: u8,
    pub sound: bool,
}

/// Where the GM's window was, in the pixels of its monitor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Placement {
    pub monitor: String,
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub maximised: bool,
}

/// The GM's settings, and where the windows were.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Preferences {
    /// For the GM's window.
    pub theme: Theme,
    /// The size of everything in the GM's window, as a percentage.
    pub scale: u16,
    pub look: Look,
    /// The monitor that the display last filled.
    pub projector: Option<String>,
    pub window: Option<Placement>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            scale: 100,
            look: Look::default(),
            projector: None,
            window: None,
        }
    }
}

impl Preferences {
    /// Reads the preferences. A file that cannot be read gives the defaults.
    pub fn load(data_dir: &DataDir) -> Self {
        json_file::load::<Self>(&data_dir.preferences()).within_limits()
    }

    /// Replaces the saved preferences with these.
    pub fn save(&self, data_dir: &DataDir) -> Result<(), StoreError> {
        json_file::save(&data_dir.preferences(), self)
    }

    /// Brings the scale and the margin into their allowed ranges.
    pub fn within_limits(mut self) -> Self {
        self.scale = self.scale.clamp(80, 200);
        self.look.margin = self.look.margin.min(10);
        self
    }
}
