use serde::{Deserialize, Serialize};

/// The file that a note or a clock was imported from, by which the next import finds it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// A digest of where the folder was.
    pub place: String,
    /// The folder's name.
    pub folder: String,
    /// Inside the folder.
    pub path: String,
    /// A digest of what the file held when it was last read.
    pub file: String,
    /// A digest of the item when it last agreed with the file.
    pub own: String,
}
