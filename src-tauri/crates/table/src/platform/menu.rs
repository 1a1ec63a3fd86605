use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a native menu asks the GM's window to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MenuCommand {
    Library,
    OpenFile,
    Files,
    Print,
    Settings,
    Undo,
    Redo,
    Palette,
    Tray,
    Cover,
    Larger,
    Smaller,
    UsualSize,
    ToggleDisplay,
    ChooseShowing,
    Blackout,
    Pause,
    TableMode,
    Phones,
    Shortcuts,
    About,
    Recap,
    ImportFolder,
    ExportNotes,
}
