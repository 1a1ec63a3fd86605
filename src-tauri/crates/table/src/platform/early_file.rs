//! A campaign that the system hands over before the app is ready to open it. macOS does this
//! whenever the app is started by a double click on one.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

/// Keeps such a file until the app starts.
#[derive(Debug)]
pub struct EarlyFile(Mutex<Stage>);

#[derive(Debug)]
enum Stage {
    Starting(Option<PathBuf>),
    Running,
}

impl EarlyFile {
    /// Begins with the file that the command line names, if it names one.
    pub fn new(named: Option<PathBuf>) -> Self {
        Self(Mutex::new(Stage::Starting(named)))
    }

    /// Gives the file back if the app is running and should open it now. Otherwise keeps it.
    pub fn arrive(&self, file: PathBuf) -> Option<PathBuf> {
        match &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Stage::Running => Some(file),
            Stage::Starting(kept) => {
                *kept = Some(file);
                None
            }
        }
    }

    /// Runs `start` with the last file to have arrived. One that arrives meanwhile waits for it.
    pub fn start<T>(&self, start: impl FnOnce(Option<PathBuf>) -> T) -> T {
        let mut stage = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        start(match std::mem::replace(&mut *stage, Stage::Running) {
            Stage::Starting(file) => file,
            Stage::Running => None,
        })
    }
}
