//! A folder of Markdown notes, as Obsidian keeps one. Paths start inside the folder, and use `/`.

mod names;
mod picture_links;
mod picture_paths;
mod read;
mod write;

pub use read::{FolderFiles, ParsedFolder, Role, read};
pub use write::{FolderExport, write};

/// The file in an exported folder that says which note each file was. Obsidian does not show it.
pub const RECORD: &str = ".obverse.json";

/// A path's folder, which may be empty, and its file's name.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// A file's name without its extension, and that extension in lower case.
fn stem_and_extension(name: &str) -> (&str, String) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem, extension.to_lowercase())
}
