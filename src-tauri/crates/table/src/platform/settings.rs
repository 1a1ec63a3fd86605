//! The preferences in force, for whoever needs to follow them.

use std::sync::Arc;

use obverse_rules::Refusal;
use obverse_store::{DataDir, Look, Preferences, Theme};
use serde::Deserialize;
use tokio::sync::watch;
use ts_rs::TS;

/// One thing that the GM can set.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Theme(Theme),
    Scale(u16),
    DisplayTheme(Theme),
    Margin(u8),
    Sound(bool),
}

/// A shared handle on the preferences. It saves each change and tells those who are watching.
#[derive(Clone)]
pub struct Settings(Arc<Shared>);

struct Shared {
    data_dir: DataDir,
    all: watch::Sender<Preferences>,
    /// Watched separately, since the display is sent no other preference.
    look: watch::Sender<Look>,
}

impl Settings {
    /// Reads the preferences in this data folder.
    pub fn load(data_dir: DataDir) -> Self {
        let all = Preferences::load(&data_dir);
        let (look, all) = (watch::Sender::new(all.look), watch::Sender::new(all));
        Self(Arc::new(Shared { data_dir, all, look }))
    }

    /// The data folder that they are saved in.
    pub fn data_dir(&self) -> &DataDir {
        &self.0.data_dir
    }

    /// A copy of the preferences as they are now.
    pub fn current(&self) -> Preferences {
        self.0.all.borrow().clone()
    }

    /// Follows all the preferences.
    pub fn watch(&self) -> watch::Receiver<Preferences> {
        self.0.all.subscribe()
    }

    /// Follows only how the display is drawn.
    pub fn watch_look(&self) -> watch::Receiver<Look> {
        self.0.look.subscribe()
    }

    /// Changes one setting. It holds for this run even if it cannot be written.
    pub fn set(&self, setting: Setting) -> Result<(), Refusal> {
        self.change(|all| match setting {
            Setting::Theme(theme) => all.theme = theme,
            Setting::Scale(scale) => all.scale = scale,
            Setting::DisplayTheme(theme) => all.look.theme = theme,
            Setting::Margin(margin) => all.look.margin = margin,
            Setting::Sound(sound) => all.look.sound = sound,
        })
    }

    /// Changes the preferences. The change holds for this run even if it cannot be written.
    pub fn change(&self, change: impl FnOnce(&mut Preferences)) -> Result<(), Refusal> {
        let Shared { data_dir, all, look } = &*self.0;
        let mut saved = Ok(());
        all.send_if_modified(|all| {
            let before = all.clone();
            change(all);
            *all = all.clone().within_limits();
            if all.look != before.look {
                look.send_replace(all.look);
            }
            if *all != before {
                saved = all.save(data_dir);
            }
            *all != before
        });
        saved.map_err(|error| Refusal::from(error).within("The setting will not be remembered"))
    }
}
