//! The names of campaign files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{At, Fault, StoreError};

pub(crate) const EXTENSION: &str = "obverse";

pub(crate) fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// The path with its links resolved. Where that fails, as on some virtual drives, it is unchanged.
pub(crate) fn canonical(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn campaigns_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let files = fs::read_dir(canonical(folder)).into_iter().flatten().flatten();
    files.map(|file| file.path()).filter(|path| has_extension(path))
}

/// A file name that every system accepts, so that a campaign can travel.
pub fn safe_name(title: &str) -> String {
    let options = sanitize_filename::Options { windows: true, truncate: false, replacement: " " };
    let name = sanitize_filename::sanitize_with_options(title, options);
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let name = name[..name.floor_char_boundary(120)].trim_matches(['.', ' ']);
    // Trimming can uncover a name that Windows reserves, as in "CON?".
    let check = sanitize_filename::OptionsForCheck { windows: true, truncate: true };
    if name.is_empty() || !sanitize_filename::is_sanitized_with_options(name, check) {
        return "Campaign".into();
    }
    name.to_owned()
}

/// "Name.obverse", "Name 2.obverse", and so on.
pub(crate) fn numbered(folder: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| match number {
        1 => folder.join(format!("{name}.{EXTENSION}")),
        _ => folder.join(format!("{name} {number}.{EXTENSION}")),
    })
}

pub(crate) fn free_path(folder: &Path, title: &str) -> Result<PathBuf, StoreError> {
    fs::create_dir_all(folder).at(folder)?;
    let free = numbered(&canonical(folder), &safe_name(title)).find(|path| !path.exists());
    free.ok_or(Fault::Full).at(folder)
}
