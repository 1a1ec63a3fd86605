//! File names that Windows, macOS and Linux all accept, and tell apart.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

/// In bytes. Most disks allow 255, and a number and an extension may follow.
const LONGEST: usize = 240;

/// The same for two names that some system takes to be one.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// A title as a name that is legal, and not hidden. One that is so already stays as it is.
pub(super) fn legal(title: &str) -> String {
    let options = sanitize_filename::Options { windows: false, truncate: false, replacement: " " };
    // Obsidian cannot follow a link to a name that has these.
    let linkable = title.replace(['#', '^', '[', ']'], " ");
    let mut name = sanitize_filename::sanitize_with_options(linkable, options);
    if name != title {
        name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    let name = name[..name.floor_char_boundary(LONGEST)].trim_start_matches(['.', ' ']).trim_end();
    let on_windows = sanitize_filename::OptionsForCheck { windows: true, truncate: false };
    match name {
        "" => "Untitled".into(),
        // Windows reserves "CON" and the like, whatever their extension.
        _ if !sanitize_filename::is_sanitized_with_options(format!("{name}.md"), on_windows) => {
            format!("_{name}")
        }
        _ => name.into(),
    }
}

/// Gives out paths, each of them once.
#[derive(Default)]
pub(super) struct Paths {
    taken: HashSet<String>,
    /// The last number that each wanted path got.
    numbers: HashMap<String, usize>,
    folders: HashMap<String, String>,
}

impl Paths {
    /// The path of a folder of notes, which is empty or ends in `/`.
    pub fn folder(&mut self, folder: &str) -> String {
        let (mut wanted, mut path) = (String::new(), String::new());
        for part in folder.split('/').filter(|part| !part.is_empty()) {
            wanted.extend([part, "/"]);
            path = match self.folders.get(&wanted) {
                Some(known) => known.clone(),
                None => self.claim(&path, legal(part).trim_end_matches(['.', ' ']), "") + "/",
            };
            self.folders.insert(wanted.clone(), path.clone());
        }
        path
    }

    /// A new path for a legal name: "Map.png", then "Map 2.png".
    pub fn claim(&mut self, folder: &str, name: &str, ending: &str) -> String {
        let number = self.numbers.entry(folded(&format!("{folder}{name}{ending}"))).or_default();
        loop {
            *number += 1;
            let path = match *number {
                1 => format!("{folder}{name}{ending}"),
                number => format!("{folder}{name} {number}{ending}"),
            };
            if self.taken.insert(folded(&path)) {
                return path;
            }
        }
    }
}
