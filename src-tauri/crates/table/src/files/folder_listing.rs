//! Listing a folder that the GM has chosen. Nothing is opened, so a refusal comes quickly.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use obverse_exchange::folder::{RECORD, Role};
use obverse_rules::{Code, Refusal, limits};
use obverse_store::Task;
use walkdir::{DirEntry, WalkDir};

use super::reading::go_on;

/// What systems leave in folders by themselves, besides names that begin with a dot.
const LITTER: [&str; 4] = ["__macosx", "desktop.ini", "thumbs.db", "icon\r"];

/// The plain files under a folder.
#[derive(Default)]
pub(super) struct FolderListing {
    /// Each file's path inside the folder, with `/`, and its path on the disk. They are in order.
    pub files: Vec<(String, PathBuf)>,
    /// The bytes of those that may be read.
    pub bytes: u64,
    pub left_out: Vec<String>,
}

impl FolderListing {
    /// Lists a folder, following no link.
    pub fn of(root: &Path, task: &Task) -> Result<Self, Refusal> {
        fs::read_dir(root).map_err(|error| unreadable_folder(&error))?;
        let (mut listing, mut tally) = (Self::default(), Tally::default());
        let walk = WalkDir::new(root).min_depth(1).into_iter();
        for (seen, entry) in walk.filter_entry(|entry| is_wanted(root, entry)).enumerate() {
            go_on(task, 0, 1)?;
            if seen >= limits::FOLDER_FILES {
                return Err(past(format!("{} files and folders", limits::FOLDER_FILES)));
            }
            match entry.and_then(|entry| Ok((entry.metadata()?, entry))) {
                Ok((about, entry)) => listing.add(root, entry, &about, &mut tally)?,
                Err(error) => {
                    let path = inside(root, error.path().unwrap_or(root));
                    let cause = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                    listing.left_out.push(format!("{path}: It cannot be read ({cause})."));
                }
            }
        }
        listing.bytes = tally.text + tally.pictures;
        listing.files.sort();
        listing.left_out.sort();
        Ok(listing)
    }

    fn add(
        &mut self,
        root: &Path,
        entry: DirEntry,
        about: &fs::Metadata,
        tally: &mut Tally,
    ) -> Result<(), Refusal> {
        let path = inside(root, entry.path());
        if about.is_dir() {
            if entry.depth() > limits::FOLDER_DEPTH {
                let limit = limits::FOLDER_DEPTH;
                return Err(past(format!("{limit} levels of folders, at “{path}”")));
            }
        } else if about.is_file() {
            tally.add(Role::of(&path), about.len())?;
            self.files.push((path, entry.into_path()));
        } else if about.is_symlink() {
            self.left_out.push(format!("{path}: It is a symbolic link, which is not followed."));
        } else {
            // Opening a pipe or a device could wait for ever.
            self.left_out.push(format!("{path}: It is not an ordinary file."));
        }
        Ok(())
    }
}

/// A file that is too large by itself is only left out, so it counts for no more than its limit.
#[derive(Default)]
struct Tally {
    notes: usize,
    text: u64,
    pictures: u64,
}

impl Tally {
    fn add(&mut self, role: Role, length: u64) -> Result<(), Refusal> {
        match role {
            Role::Note => {
                self.notes += 1;
                self.text += length.min(limits::NOTE as u64);
            }
            Role::Picture => self.pictures += length.min(limits::PICTURE as u64),
            _ => {}
        }
        match self {
            _ if self.notes > limits::NOTES => Err(past(format!("{} notes", limits::NOTES))),
            _ if self.text > limits::IMPORT as u64 => Err(past("64 MB of notes".into())),
            _ if self.pictures > limits::FOLDER_PICTURES => Err(past("2 GB of pictures".into())),
            _ => Ok(()),
        }
    }
}

fn past(limit: String) -> Refusal {
    Code::Limit.because(format!(
        "It has more than {limit}, which is the limit. Import a folder inside it instead."
    ))
}

pub(super) fn unreadable_folder(error: &io::Error) -> Refusal {
    let cause = error.kind();
    Code::File.because(format!(
        "It cannot be read ({cause}). Check that it is a folder, and still there."
    ))
}

fn inside(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

fn is_wanted(root: &Path, entry: &DirEntry) -> bool {
    let path = inside(root, entry.path());
    match path.split('/').collect::<Vec<_>>()[..] {
        [RECORD] | [".obsidian", "plugins", _, "data.json"] => entry.file_type().is_file(),
        [".obsidian"] | [".obsidian", "plugins"] | [".obsidian", "plugins", _] => {
            entry.file_type().is_dir()
        }
        [".obsidian", ..] | [] => false,
        // iCloud leaves this in place of a file that it has not downloaded.
        [.., name] if name.ends_with(".icloud") && entry.file_type().is_file() => true,
        [.., name] => !name.starts_with('.') && !LITTER.contains(&name.to_lowercase().as_str()),
    }
}
