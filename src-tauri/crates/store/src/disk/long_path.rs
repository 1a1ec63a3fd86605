//! Paths of over 260 characters. On Windows the standard library copes with them, but SQLite and
//! tempfile call the system directly, and need the `\\?\` form.

use std::path::{Path, PathBuf};

/// The same file, spelt so that its length does not matter. The file need not exist yet.
pub(crate) fn of(path: &Path) -> PathBuf {
    let spelt_out = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    cfg!(windows).then(spelt_out).flatten().unwrap_or_else(|| path.to_owned())
}
