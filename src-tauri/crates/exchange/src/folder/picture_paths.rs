//! Which file a note means when it names a picture.

use std::collections::HashMap;

use super::{names::folded, split};

/// A folder's pictures, by their folded names. Each has its path, and its place among the files.
#[derive(Default)]
pub(super) struct PicturePaths<'a>(HashMap<String, Vec<(&'a str, String, usize)>>);

impl<'a> PicturePaths<'a> {
    pub fn add(&mut self, path: &'a str, file: usize) {
        self.0.entry(folded(split(path).1)).or_default().push((path, folded(path), file));
    }

    /// Looks as Obsidian does, in any case: at the whole path from the top or from the note, and then
    /// for a path that ends so, under the note's folder before elsewhere, and the shortest first.
    pub fn find(&self, target: &str, note: &str) -> Option<usize> {
        let target = target.replace('\\', "/");
        let (wanted, home) = (folded(&target), folded(&format!("{}/", split(note).0)));
        let named = self.0.get(split(&wanted).1)?;
        let (from_top, from_note) = (followed(&wanted), followed(&format!("{home}{wanted}")));
        let ending = format!("/{from_top}");
        let ranked = named.iter().filter_map(|(path, folded, file)| {
            let rank = match folded {
                _ if *folded == from_note && wanted.starts_with('.') => 0,
                _ if *folded == from_top => 1,
                _ if *folded == from_note => 2,
                _ if folded.ends_with(&ending) && folded.starts_with(&home) => 3,
                _ if folded.ends_with(&ending) => 4,
                // The chosen folder may be only a part of the vault in which the link was written.
                _ if ending.ends_with(&format!("/{folded}")) => 5,
                _ => return None,
            };
            Some((rank, !path.ends_with(split(&target).1), path.len(), *file))
        });
        ranked.min().map(|(.., file)| file)
    }
}

/// A path without its `.` and `..`. It cannot climb out of the folder.
fn followed(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/")
}
