//! Paths of over 260 characters. On Windows the standard library copes with them, but SQLite and
//! tempfile call the system directly, and need the `\\?\` form.

use std::{
    ffi::OsString,
    path::{Component, Path, PathBuf, Prefix},
};

/// The same file, spelt so that its length does not matter. On other systems nothing changes.
pub(crate) fn of(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut parts = path.components();
    let Some(Component::Prefix(start)) = parts.next() else { return path };
    let mut spelt = OsString::from(r"\\?\");
    match start.kind() {
        Prefix::Disk(_) => spelt.push(start.as_os_str()),
        Prefix::UNC(server, share) => {
            spelt.extend([r"UNC\".as_ref(), server, r"\".as_ref(), share])
        }
        _ => return path,
    }
    PathBuf::from(spelt).join(parts.as_path())
}

#[cfg(windows)]
#[test]
fn drives_and_network_shares_are_spelt_out() {
    for (usual, long) in [
        (r"C:\Games/old\..\Harbour.obverse", r"\\?\C:\Games\Harbour.obverse"),
        (r"\\nas\games\Harbour.obverse", r"\\?\UNC\nas\games\Harbour.obverse"),
        (r"\\?\C:\Harbour.obverse", r"\\?\C:\Harbour.obverse"),
    ] {
        assert_eq!(of(usual.as_ref()).as_os_str(), long);
    }
}
